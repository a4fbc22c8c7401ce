import { expect, test } from 'vitest';
import { viewOfDiagram } from '../board/diagram';
import type { BoardView } from '../generated/BoardView';
import { describeChange, soundOfChange } from './change';

const before = viewOfDiagram('4k4/4s4/4P4/9/9/9/9/9/4K4 b - 1');
const after: BoardView = {
  ...viewOfDiagram('4k4/4+P4/9/9/9/9/9/9/4K4 w S 1'),
  ply: 1,
  lastMove: { usi: '5c5b+', from: '5c', to: '5b', capture: true },
  check: '5a',
};
const resigned: BoardView = { ...after, outcome: { winner: 'black', reason: 'resignation' } };

test('a move is read out with its capture, promotion and check', () => {
  expect(describeChange(before, after, 'black')).toBe(
    'Sente: pawn from 5c to 5b. Takes the silver. Promotes. Check.',
  );
});

test('a result is read out once, from the player’s side', () => {
  expect(describeChange(after, resigned, 'white')).toBe('You lose. You resigned.');
  expect(describeChange(after, resigned, 'black')).toBe('You win. Your opponent resigned.');
  expect(describeChange(after, resigned, null)).toBe('Sente wins. Gote resigned.');
  expect(describeChange(resigned, resigned, null)).toBe('');
});

test('the end outranks a check, and a check a capture; going back is silent', () => {
  expect(soundOfChange(before, resigned)).toBe('end');
  expect(soundOfChange(before, after)).toBe('check');
  expect(soundOfChange(before, { ...after, check: null })).toBe('capture');
  expect(soundOfChange(after, before)).toBeNull();
  expect(soundOfChange(after, after)).toBeNull();
});
