import { expect, test } from 'vitest';
import type { Clocks } from '../generated/Clocks';
import { formatClock, readClock } from './clock';

const clocks = (black: number, byoyomiMs: number, byoyomiLeftMs = byoyomiMs): Clocks => ({
  black,
  white: 0,
  byoyomiLeftMs,
  running: 'black',
  control: { mainMs: 600_000, byoyomiMs, incrementMs: 0 },
});

test('main time runs into byoyomi, which warns in its last ten seconds', () => {
  const after = (ms: number) => readClock(clocks(5000, 30_000), 'black', 'black', ms);
  expect(after(4000)).toEqual({ ms: 1000, inByoyomi: false, low: false });
  expect(after(6000)).toEqual({ ms: 29_000, inByoyomi: true, low: false });
  expect(after(25_000)).toEqual({ ms: 10_000, inByoyomi: true, low: true });
  expect(after(99_000).ms).toBe(0);
});

test('the waiting side shows a whole byoyomi, however much the mover has used', () => {
  const used = clocks(0, 30_000, 12_000);
  expect(readClock(used, 'black', 'black', 1000).ms).toBe(11_000);
  expect(readClock(used, 'white', 'black', 1000).ms).toBe(30_000);
});

test('without byoyomi the last tenth of the main time is low', () => {
  expect(readClock(clocks(61_000, 0), 'black', 'black', 0).low).toBe(false);
  expect(readClock(clocks(61_000, 0), 'black', 'black', 1000).low).toBe(true);
});

test('a clock shows zero only when it has run out', () => {
  const shown = [0, 1, 59_001, 600_000, 3_600_000].map(formatClock);
  expect(shown).toEqual(['0:00', '0:01', '1:00', '10:00', '1:00:00']);
});
