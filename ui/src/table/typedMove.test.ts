import { expect, test } from 'vitest';
import { sampleView } from '../board/sample';
import { readTypedMove } from './typedMove';

// prettier-ignore
const view = {
  ...sampleView(
    '4k4/7p1/1+R7/9/9/9/2P6/1B7/3GKG3 b GP 1',
    '7g7f ７六歩', '8h2b ２二角不成', '8h2b+ ２二角成', '6i5h ５八金左', '4i5h ５八金右',
    'G*5h ５八金打', '5i5h ５八玉', 'P*5e ５五歩', '8c8b ８二龍',
  ),
  lastMove: { usi: '2a2b', from: '2a', to: '2b', capture: false },
};

// prettier-ignore
const SPELLINGS = {
  '7g7f': ['7g7f', ' 7G7F ', '7776', 'P-76', 'P-7f', 'p76', 'P7g-7f', '７六歩', '76歩', '▲７六歩', '☗7六歩(77)', '七六歩', 'Ｐ－７６'],
  '8h2b+': ['8h2b+', 'Bx22+', 'Bx2b+', '２二角成', '同角成', '同　角成', '２二同角成'],
  '8h2b': ['8h2b', 'Bx22=', '２二角不成', '22角生'],
  '6i5h': ['G69-58', 'G6i-5h', '５八金左', '５八金(69)'],
  'G*5h': ['G*5h', 'g*58', "G'58", '５八金打'],
  'P*5e': ['P*5e', 'P55', '５五歩', '５五歩打'],
  '5i5h': ['K-58', '５八玉', '５八王'],
  '8c8b': ['+R-82', '８二龍', '８二竜'],
};

test.for(Object.entries(SPELLINGS))(
  '%s is understood however it is written',
  ([usi, spellings]) => {
    for (const text of spellings)
      expect(readTypedMove(text, view), text).toEqual({ kind: 'move', usi });
  },
);

test('a text that fits two moves is asked about, never guessed', () => {
  const candidates = (text: string) => {
    const typed = readTypedMove(text, view);
    return typed.kind === 'ambiguous' ? typed.moves.map(({ usi }) => usi) : typed;
  };
  expect(candidates('５八金')).toEqual(['6i5h', '4i5h']);
  expect(candidates('G-58')).toEqual(['6i5h', '4i5h']);
  expect(candidates('Bx22')).toEqual(['8h2b', '8h2b+']);
});

test('an illegal move that is named in full goes to the rules, to be told why', () => {
  expect(readTypedMove('7g7e', view)).toEqual({ kind: 'move', usi: '7g7e' });
  expect(readTypedMove('７五歩打', view)).toEqual({ kind: 'move', usi: 'P*7e' });
  for (const text of ['R-55', 'K*55', 'S7g-7f'])
    expect(readTypedMove(text, view).kind).toBe('impossible');
});

test.for(['', 'hello', 'e4', '歩', '0a0b', '<b>7g7f</b>'])('"%s" is not a move', (text) => {
  expect(readTypedMove(text, view).kind).toBe('unreadable');
});
