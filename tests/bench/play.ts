import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { PlayView } from '../../ui/src/generated/PlayView';
import { BOARD, openApp, percentile, report, square, until, type App } from '../support';
import { family } from '../support/figures';

const LAUNCHES = 7;
const MOVES = 25;
const IDLE_SECONDS = 20;

/** User and system time, which Linux counts in hundredths of a second. */
function cpuMs(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ');
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

function peakMegabytes(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

interface Timings {
  taps: number[];
  moves: number[];
}

/**
 * Runs in the page: times each tap from its input event to the end of the frame that answers it
 * and, if it made a move, to the end of the frame that shows the stored move.
 */
function timeTaps(selector: string) {
  const timings: Timings = Object.assign(window, { taps: [], moves: [] });
  const board = document.querySelector(selector) as HTMLElement;
  let tap = { at: 0, answered: true };
  addEventListener(
    'pointerdown',
    (event) => (tap = { at: event.timeStamp, answered: false }),
    true,
  );

  const timeFrame = (samples: number[], since: number) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => samples.push(performance.now() - since);
    requestAnimationFrame(() => port2.postMessage('painted'));
  };
  const changed = (changes: MutationRecord[]) => {
    if (!tap.answered) timeFrame(timings.taps, tap.at);
    tap.answered = true;
    const moved = changes.some((change) => change.attributeName === 'data-sfen');
    if (moved && board.dataset.sfen?.includes(' w ')) timeFrame(timings.moves, tap.at);
  };
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(changed).observe(board, everything);
}

const takeTaps = (app: App) => app.run(() => (window as unknown as Timings).taps.splice(0));

test('launch to a playable board', async () => {
  const app = await openApp();
  const times = [];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    await app.relaunch();
    await app.waitFor('[data-ready]');
    times.push(Date.now() - app.launchedAt);
  }
  report('Launch to a playable board, median', percentile(times, 50), 'ms', 1500);
});

test('taps, memory and rest in a game against Hard', async () => {
  const app = await openApp();
  await app.press('New');
  await app.press('Hard');
  await app.press('Start');
  await app.waitForText('Hard');
  await app.run(timeTaps, BOARD);

  const replies = [];
  const whileThinking = [];
  const taps = [];
  for (let turn = 0; turn < MOVES; turn++) {
    const { board } = await app.invoke<PlayView>('play_open');
    const quiet = board.legal.filter(
      (move) => !board.legal.some((it) => it.promote && it.to === move.to),
    );
    const move = quiet[(turn * 7) % quiet.length];
    if (board.outcome || !move) break;
    await app.move(move.usi);
    await until('the move', async () => (await app.sfen()) !== board.sfen);
    const movedAt = Date.now();
    taps.push(...(await takeTaps(app)));

    // While the computer thinks the board takes no moves, but it can still be turned round.
    await app.press('Flip');
    await app.press('Flip');
    await until('the reply', async () => (await app.sfen()).includes(' b '));
    replies.push(Date.now() - movedAt);
    whileThinking.push(...(await takeTaps(app)));
  }
  expect(taps.length).toBeGreaterThan(10);
  report('Tap to drawn, 95th percentile', percentile(taps, 95), 'ms', 50);
  report('The same while the computer thinks', percentile(whileThinking, 95), 'ms', 50);
  const moves = await app.run(() => (window as unknown as Timings).moves);
  report('Tap to the stored move drawn, 95th percentile', percentile(moves, 95), 'ms', 50);
  report("Hard's slowest reply", Math.max(...replies), 'ms', 3000);
  report('Peak memory of the Rust process', peakMegabytes(app.pid), 'MB', 250);

  await app.click(square('5e'));
  await pause(5000);
  const used = () => family(app.pid).reduce((sum, pid) => sum + cpuMs(pid), 0);
  const before = used();
  await pause(IDLE_SECONDS * 1000);
  report('CPU of an idle window', (used() - before) / (IDLE_SECONDS * 10), '% of a core', 0.5);
});
