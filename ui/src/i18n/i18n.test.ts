import { afterEach, expect, test } from 'vitest';
import { defineWords, describeOutcome, describeTimeControl } from '.';
import { pickLanguage, setLanguage } from './language.svelte';

afterEach(() => setLanguage('en'));

test('words follow the language, and a missing translation fails the type check', () => {
  const words = defineWords(
    { moves: (count: number) => `${count} moves` },
    { moves: (count) => `${count}手` },
  );
  expect(words.moves(3)).toBe('3 moves');
  setLanguage('ja');
  expect(words.moves(3)).toBe('3手');
  // @ts-expect-error The Japanese lacks `sides.white`.
  defineWords({ sides: { black: 'Sente', white: 'Gote' } }, { sides: { black: '先手' } });
});

test('the system’s first language that Komadai speaks is taken', () => {
  expect([['ja-JP'], ['fr', 'ja', 'en'], ['en-GB', 'ja'], ['jam'], []].map(pickLanguage)).toEqual([
    'ja',
    'ja',
    'en',
    'en',
    'en',
  ]);
});

test('clocks are spelled out', () => {
  const spell = (mainMs: number, byoyomiMs: number, incrementMs: number) =>
    describeTimeControl({ mainMs, byoyomiMs, incrementMs });
  expect(spell(600_000, 30_000, 0)).toBe('10 min, then 30 s a move');
  expect(spell(300_000, 0, 5000)).toBe('5 min, plus 5 s a move');
  expect(spell(0, 10_000, 0)).toBe('10 s a move');
  expect(spell(90_000, 0, 0)).toBe('90 s');
});

test('an outcome names the winner, and the loser where the reason is theirs', () => {
  expect(describeOutcome({ winner: 'white', reason: 'timeout' }, 'black')).toEqual({
    title: 'You lose',
    reason: 'You ran out of time.',
  });
  expect(describeOutcome({ winner: null, reason: 'repetition' }).title).toBe('Draw');
  expect(describeOutcome({ winner: null, reason: 'aborted' }).title).toBe('No result');
});
