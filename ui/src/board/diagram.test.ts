import { expect, test } from 'vitest';
import { viewOfDiagram } from './diagram';
import { countAt, pieceAt } from './spots';

test('a diagram shows promoted pieces, both hands and the side to move', () => {
  const view = viewOfDiagram('8l/1+R7/9/9/9/9/9/9/+p3K4 w G10P2b 1');
  expect(pieceAt(view, '1a')).toMatchObject({ color: 'white', kind: 'lance' });
  expect(pieceAt(view, '8b')).toMatchObject({ color: 'black', kind: 'dragon' });
  expect(pieceAt(view, '9i')).toMatchObject({ color: 'white', kind: 'tokin' });
  expect(['black-G', 'black-P', 'white-B'].map((spot) => countAt(view, spot))).toEqual([1, 10, 2]);
  expect(new Set(view.pieces.map(({ id }) => id)).size).toBe(17);
  expect(view.turn).toBe('white');
});

test('text that is no diagram draws what it can, in bounded room', () => {
  expect(viewOfDiagram('').pieces).toEqual([]);
  expect(viewOfDiagram(`${'P'.repeat(50)}/x?+ b 999999999999P`).pieces).toHaveLength(9 + 18);
});
