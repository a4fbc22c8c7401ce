import { test } from 'vitest';
import type { ReviewView } from '../../ui/src/generated/ReviewView';
import { openApp, percentile, report } from '../support';

/** Runs in the page: the gaps between frames, in milliseconds, until the review has come. */
function timeFrames() {
  const gaps: number[] = [];
  Object.assign(window, { gaps });
  let last = performance.now();
  const note = (now: number) => {
    gaps.push(now - last);
    last = now;
    if (!document.querySelector('[data-accuracy]')) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

test('the window stays responsive during a review', async () => {
  const app = await openApp();
  const voice = { language: 'en', japaneseNotation: false, reader: null };
  const { line } = await app.invoke<ReviewView>('coach_sample', { index: 0, voice });
  await app.invoke('library_import_text', {
    text: `position sfen ${line.start} moves ${line.moves.join(' ')}`,
  });
  const [id] = await app.invoke<number[]>('library_search', { query: {} });

  await app.go(`/review/${id}`);
  await app.waitFor('[data-ready]');
  await app.run(timeFrames);
  await app.waitFor('[data-accuracy]');
  const gaps = await app.run(() => (window as unknown as { gaps: number[] }).gaps);
  report('gap between frames during a review, 95th percentile', percentile(gaps, 95), 'ms', 100);
});
