/** Reading beside tsshogi, and a large library in the real app. KOMADAI_GAMES sets its size. */
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  DESKTOP,
  ROOT,
  binary,
  openApp,
  percentile,
  report,
  scratchFolder,
  until,
} from '../support';
import type { App, Tauri } from '../support/app';
import { publicRecords, readWithTsshogi } from '../support/records';

const GAMES = Number(process.env.KOMADAI_GAMES ?? 100_000);
const SECONDS_EACH = 4;
const START = 'lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1';

const say = (line: string) => process.stdout.write(`${line}\n`);

beforeAll(() => {
  const profile = process.env.KOMADAI_PROFILE === 'release' ? ['--release'] : [];
  const build = ['build', '--quiet', '-p', 'komadai-record', '--example', 'bench', ...profile];
  execFileSync('cargo', build, { cwd: ROOT, stdio: 'inherit' });
}, 900_000);

const rustHalf = (...args: string[]) => execFileSync(binary('examples/bench'), args).toString();

const records = publicRecords();

test.skipIf(records.length === 0)('reading the public records, beside tsshogi', () => {
  // A file that tsshogi gives up on would flatter it.
  const files = records.filter(
    ({ text, format }) => !(readWithTsshogi(text, format) instanceof Error),
  );
  let theirs = Infinity;
  for (const end = Date.now() + SECONDS_EACH * 1000; Date.now() < end;) {
    const start = performance.now();
    for (const { text, format } of files) readWithTsshogi(text, format);
    theirs = Math.min(theirs, performance.now() - start);
  }
  const printed = rustHalf('read', String(SECONDS_EACH), ...files.map(({ path }) => path));
  const [decoding = NaN, ours = NaN] = printed.split(' ').map(Number);

  say(
    `${files.length} files, from text: tsshogi ${theirs.toFixed(1)} ms, Komadai ${ours.toFixed(1)} ms`,
  );
  say(
    `Telling their encodings and decoding them, which tsshogi leaves to its caller: ${decoding.toFixed(1)} ms`,
  );
  say(`Komadai reads ${(theirs / ours).toFixed(1)} times as fast (mark: 5)`);
  expect(theirs / ours).toBeGreaterThanOrEqual(5);
});

/** Opens the app on a folder of new games. The time runs from the launch to the report. */
async function importGames(count: number): Promise<{ app: App; seconds: number }> {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }), 120_000);
  rustHalf('games', String(count), join(folder, 'games'));
  const app = await openApp({ size: DESKTOP, args: [join(folder, 'games')] });
  const said = await until('the report', () => app.text('[data-import-report]'), 1_200_000);
  const seconds = (Date.now() - app.launchedAt) / 1000;
  expect(said).toContain(`${count.toLocaleString('en')} games added`);
  return { app, seconds };
}

/** The slowest of five, from the UI's question to its having the first screenful of games. */
async function timeSearch(app: App, query: object): Promise<number> {
  const ask = async (asked: object) => {
    const tauri = (window as unknown as Tauri).__TAURI_INTERNALS__;
    const start = performance.now();
    const ids = (await tauri.invoke('library_search', { query: asked })) as number[];
    await tauri.invoke('library_games', { ids: ids.slice(0, 20) });
    return { ms: performance.now() - start, found: ids.length };
  };
  const samples = [];
  while (samples.length < 5) samples.push(await app.run(ask, query));
  expect(samples[0]?.found).toBeGreaterThan(0);
  return percentile(
    samples.map(({ ms }) => ms),
    100,
  );
}

test('a library of many games', async () => {
  const small = await importGames(GAMES / 10);
  await small.app.kill();
  report(`Importing ${GAMES / 10} games`, small.seconds, 's', 30);

  const { app, seconds } = await importGames(GAMES);
  say(`Importing ${GAMES} games: ${seconds.toFixed(1)} s`);
  report('Ten times the games take', seconds / small.seconds, 'times as long', 12);

  const [game] = await app.invoke<{ position: string }[]>('library_games', { ids: [GAMES / 2] });
  report('Opening the list', await timeSearch(app, {}), 'ms', 100);
  report('A name search', await timeSearch(app, { text: 'player12' }), 'ms', 100);
  report(
    'A search for a rare position',
    await timeSearch(app, { position: game?.position }),
    'ms',
    100,
  );
  report(
    'A search for a position of every game',
    await timeSearch(app, { position: START }),
    'ms',
    100,
  );

  const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${app.pid}/status`, 'utf8'))?.[1];
  report('The Rust process at its peak', Number(peakKb) / 1024, 'MB', 300);
});
