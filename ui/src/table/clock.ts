import { clamp } from '../board/geometry';
import type { Clocks } from '../generated/Clocks';
import type { Color } from '../generated/Color';

export interface ClockReading {
  /** The main time or, once that has gone, this move's byoyomi. */
  ms: number;
  inByoyomi: boolean;
  low: boolean;
}

/** What a side's clock shows, so long after the view was made. */
export function readClock(
  clocks: Clocks,
  color: Color,
  turn: Color,
  elapsedMs: number,
): ClockReading {
  const { mainMs, byoyomiMs } = clocks.control;
  const main = clocks[color] - (clocks.running === color ? elapsedMs : 0);
  if (byoyomiMs === 0) {
    const warningMs = Math.min(mainMs / 2, clamp(mainMs / 10, 10_000, 60_000));
    return { ms: Math.max(0, main), inByoyomi: false, low: main <= warningMs };
  }
  if (main > 0) return { ms: main, inByoyomi: false, low: false };
  const ms = color === turn ? Math.max(0, clocks.byoyomiLeftMs + main) : byoyomiMs;
  return { ms, inByoyomi: true, low: ms <= Math.min(10_000, byoyomiMs / 2) };
}

const arrivals = new WeakMap<Clocks, number>();

/**
 * When these clocks were first seen, which a look back through the moves does not change. It is
 * by `Date.now()`, which keeps counting while a phone sleeps.
 */
export function arrivalOf(clocks: Clocks): number {
  const arrival = arrivals.get(clocks) ?? Date.now();
  arrivals.set(clocks, arrival);
  return arrival;
}

/** Rounds up, so that a clock shows 0:00 only when it has run out. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (count: number) => String(count).padStart(2, '0');
  const head = hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${head}:${twoDigits(seconds % 60)}`;
}
