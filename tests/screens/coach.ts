import { test } from 'vitest';
import { SIZES, openApp } from '../support';
import { OPEN_DIAGONALS, playFrom } from '../support/coach';

test.for(SIZES)('the coach on a $name', async (size) => {
  const app = await openApp({ size });
  await app.go('/learn');
  await app.waitFor('[data-entry]');
  await app.picture('learn');

  await app.go('/learn/sample/1');
  await app.click('[data-turning-point]');
  await app.waitFor('[data-reason]');
  await app.picture('review');

  await app.go('/learn/lesson/silver');
  await app.waitFor('[data-step]');
  await app.picture('lesson');

  await app.go('/learn/rules');
  await app.waitForText('Promotion');
  await app.picture('rules');

  await app.go('/puzzles');
  await app.waitFor('[data-rating]');
  await app.picture('puzzles');
  await app.press('Mate in 3');
  await app.waitForText('Give checkmate');
  await app.picture('puzzle');

  await app.go(`/analysis?sfen=${encodeURIComponent('4k4/9/4P4/9/9/9/9/9/4K4 b GS 1')}`);
  await app.waitFor('[data-engine-line]');
  await app.picture('analysis');
  await app.press('Edit');
  await app.waitFor('[name=sfen]');
  await app.picture('editor');

  await playFrom(app, OPEN_DIAGONALS);
  await app.press('Coach');
  await app.press('Show threats');
  await app.press('Ask “Are you sure?”');
  await app.press('Close');
  await app.move('8h4d');
  await app.waitForText('Are you sure?');
  await app.picture('are-you-sure');
});
