import { expect, test } from 'vitest';
import { queryOf } from './query';

test('a range of days includes the whole of its last day', () => {
  const { since, before } = queryOf('', { firstDay: '2026-03-01', lastDay: '2026-03-31' });
  expect([since, before]).toEqual([new Date(2026, 2, 1).getTime(), new Date(2026, 3, 1).getTime()]);
});

test('days that are left empty do not narrow the list', () => {
  expect(queryOf('Aki', { firstDay: '', lastDay: '', level: 3 })).toEqual({
    text: 'Aki',
    level: 3,
  });
});
