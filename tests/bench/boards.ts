import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from 'vitest';
import { BOARD, DESKTOP, openApp, percentile, report, until, type App } from '../support';
import { family } from '../support/figures';
import { BOARD_COUNT, nextBoard, switchTo } from '../support/look';

const CHANGES = 100;
const LAUNCHES = 7;
const IDLE_SECONDS = 5;

interface Probe {
  changes: number[];
  drawCalls: number;
}

/** Runs in the page: times each key from its event to the end of the frame that shows a new board. */
function timeChanges(selector: string) {
  const probe = Object.assign(window, { changes: [] as number[] });
  const board = document.querySelector(selector) as HTMLElement;
  let pressedAt: number | null = null;
  const note = (event: KeyboardEvent) => (pressedAt = event.key === 'b' ? event.timeStamp : null);
  // Ahead of the table's own listener, because a board that is still in memory changes at once.
  addEventListener('keydown', note, true);
  new MutationObserver(() => {
    const since = pressedAt;
    if (since === null || !board.dataset.ready) return;
    pressedAt = null;
    requestAnimationFrame(() => setTimeout(() => probe.changes.push(performance.now() - since)));
  }).observe(board, { attributeFilter: ['data-ready', 'data-theme'] });
}

function countDrawCalls() {
  const probe = Object.assign(window, { drawCalls: 0 });
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...values) {
    probe.drawCalls++;
    drawArrays.apply(this, values);
  };
}

/** The app and WebKit's processes together, with shared pages split among them. */
function megabytes(app: App): number {
  const kilobytes = (pid: number) =>
    Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]);
  return family(app.pid).reduce((sum, pid) => sum + kilobytes(pid), 0) / 1024;
}

test('a change of board, and rest in 3D', async () => {
  const app = await openApp({ size: DESKTOP });
  await app.waitFor('[data-ready]');
  await app.run(timeChanges, BOARD);
  await app.run(countDrawCalls);
  for (const [view, mark] of [
    ['2d', 300],
    ['3d', 1000],
  ] as const) {
    if (view === '3d') await switchTo(app, view);
    for (let count = 0; count < BOARD_COUNT; count++) {
      await pause(1000);
      await nextBoard(app);
    }
    const timed = () => app.run(() => (window as unknown as Probe).changes.length);
    await until('the last frame', async () => (await timed()) === BOARD_COUNT);
    const times = await app.run(() => (window as unknown as Probe).changes.splice(0));
    report(
      `Change of board in ${view}, slowest of ${times.length}`,
      percentile(times, 100),
      'ms',
      mark,
    );
  }

  const drawCalls = () => app.run(() => (window as unknown as Probe).drawCalls);
  const before = await drawCalls();
  if (before === 0) throw new Error('The count of draw calls saw none while boards changed');
  await pause(IDLE_SECONDS * 1000);
  report(
    `Draw calls of an idle 3D view in ${IDLE_SECONDS} s`,
    (await drawCalls()) - before,
    'calls',
    0,
  );
});

test(`memory over ${CHANGES} changes of board and view`, async () => {
  const app = await openApp({ size: DESKTOP });
  await app.waitFor('[data-ready]');
  /** Changes the view after every second board, and returns the median of the memory meanwhile. */
  async function change(count: number) {
    const samples = [];
    for (let step = 1; step <= count; step++) {
      if (step % 3 > 0) await nextBoard(app);
      else await switchTo(app, (await app.attribute(BOARD, 'data-view')) === '2d' ? '3d' : '2d');
      samples.push(megabytes(app));
    }
    return percentile(samples.slice(-3 * BOARD_COUNT), 50);
  }
  // The first rounds fill the caches of pictures and shaders.
  const before = await change(6 * BOARD_COUNT);
  const after = await change(CHANGES);
  process.stdout.write(
    `Memory before and after: ${before.toFixed(0)} and ${after.toFixed(0)} MB\n`,
  );
  report(`Growth over ${CHANGES} changes`, 100 * (after / before - 1), '%', 10);
});

test('launch with the richest board, against the default', async () => {
  const app = await openApp();
  const looks = [
    { board: 'kaya', view: '2d', times: [] as number[] },
    { board: 'amber', view: '2d', times: [] as number[] },
    { board: 'amber', view: '3d', times: [] as number[] },
  ];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    for (const { board, view, times } of looks) {
      await app.invoke('settings_set', { key: 'board', value: board });
      await app.invoke('settings_set', { key: 'view', value: view });
      await app.relaunch();
      await app.waitFor('[data-ready]');
      times.push(Date.now() - app.launchedAt);
    }
  }
  const [plain = NaN, rich = NaN, solid] = looks.map(({ times }) => percentile(times, 50));
  report('Launch to a playable board with Kaya in 2D', plain, 'ms', 1500);
  report('The same with amber, longer by', 100 * (rich / plain - 1), '%', 10);
  // Most of this is the graphics driver compiling shaders, so it has no mark.
  process.stdout.write(`Launch straight into 3D: ${solid} ms\n`);
});
