import { expect, test } from 'vitest';
import { matchPath } from './match';

test('a path gives its decoded parts to the parameters of a pattern', () => {
  expect(matchPath('/replay/:id', '/replay/12')).toEqual({ id: '12' });
  expect(matchPath('/learn/:name', '/learn/%E6%AD%A9')).toEqual({ name: '歩' });
  expect(matchPath('/play', '/play')).toEqual({});
});

test('a longer, shorter or different path does not fit', () => {
  for (const path of ['/replay', '/replay/12/3', '/review/12']) {
    expect(matchPath('/replay/:id', path)).toBeUndefined();
  }
});
