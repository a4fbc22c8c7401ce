/** Paths, ports and processes for tests. Everything listens on loopback and is ended by its id. */
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

export const ROOT = resolve(import.meta.dirname, '../..');
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');

/** A program that Cargo built: the debug build, or for benchmarks the release build. */
export function binary(name: string): string {
  return join(TARGET, process.env.KOMADAI_PROFILE ?? 'debug', name);
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'komadai-'));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Tries `attempt` until it gives something truthy without throwing, and returns that. */
export async function until<T>(
  what: string,
  attempt: () => T | Promise<T>,
  timeoutMs = 60_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  let cause: unknown;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await pause(50);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** Starts a program in a process group of its own, so that `stop` also ends its children. */
export async function start(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { stdio: 'ignore', detached: true, ...options });
  await once(child, 'spawn');
  return child;
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL') {
  if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  const exited = once(child, 'exit');
  process.kill(-child.pid, signal);
  await exited;
}

/** Starts a program that prints its address once it is ready. */
export async function startAndListen(program: string, args: string[]) {
  const child = await start(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  let printed = '';
  child.stdout?.on('data', (chunk) => (printed += chunk));
  await until(`${program} to start`, () => printed.includes('\n'));
  return { address: printed.trim(), stop: () => stop(child, 'SIGTERM') };
}
