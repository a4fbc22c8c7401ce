/** The server under load, with the load generator on the same machine. */
import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, binary, report } from '../support';

function load(flags: string) {
  const output = execFileSync(binary('komadai-drill'), ['load', ...flags.split(' ')], {
    encoding: 'utf8',
  });
  process.stdout.write(output);
  const figure = (pattern: RegExp) => Number(pattern.exec(output)?.[1]);
  return {
    rate: figure(/moves a second +(\d+)/),
    slowMs: figure(/99th percentile ([\d.]+) ms/),
    megabytes: figure(/peak memory +\[(\d+)/),
  };
}

beforeAll(() => {
  // Naming the released packages too keeps their features, so no dependency is built again.
  const packages = ['komadai', 'komadai-cli', 'komadai-server', 'komadai-drill'];
  const selection = packages.flatMap((name) => ['-p', name]);
  execFileSync('cargo', ['build', '--release', ...selection, '--bin', 'komadai-drill'], {
    cwd: ROOT,
  });
}, 1_800_000);

test('one node on SQLite carries 5,000 games at 2,000 moves a second', () => {
  const { rate, slowMs, megabytes } = load('--games 5000 --rate 2000');
  // The measured half minute cuts through the stream of moves, which blurs the count a little.
  expect.soft(rate).toBeGreaterThanOrEqual(1980);
  report('Move to opponent, 99th percentile', slowMs, 'ms', 100);
  report('The server at its peak', megabytes, 'MB', 500);
});

test.for([
  '--games 500 --rate 200',
  '--database postgres --nodes 1',
  '--database postgres --nodes 2',
])('for comparison, every move arrives with %s', (flags) =>
  expect(load(flags).rate).toBeGreaterThan(0),
);
