/**
 * Noise that tiles. Every function takes a place `u`, `v` in a texture that runs from 0 to 1, and
 * whole numbers of waves across it and down it.
 */

/** A repeatable number from 0 to 1 for a point of a lattice. */
export function hash(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 0x1000000;
}

/** A repeatable stream of numbers, each between the bounds that it is asked for. */
export function randomStream(seed: number) {
  let count = 0;
  return (low = 0, high = 1) => low + (high - low) * hash(count++, 77, seed);
}

export type Random = ReturnType<typeof randomStream>;

export const fraction = (value: number) => value - Math.floor(value);

/** Rises smoothly from 0 at `from` to 1 at `to`. `from` may be the greater. */
export function ramp(from: number, to: number, value: number): number {
  const t = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return t * t * (3 - 2 * t);
}

const wrap = (index: number, period: number) => index - period * Math.floor(index / period);

const SLOPES_X = Float64Array.from({ length: 16 }, (_, index) => Math.cos((index + 0.5) * 0.3927));
const SLOPES_Y = Float64Array.from({ length: 16 }, (_, index) => Math.sin((index + 0.5) * 0.3927));

function slope(x: number, y: number, seed: number, dx: number, dy: number): number {
  const direction = (hash(x, y, seed) * 16) | 0;
  return (SLOPES_X[direction] ?? 0) * dx + (SLOPES_Y[direction] ?? 0) * dy;
}

/** Smooth hills and hollows, from about -1 to 1. */
export function noise(u: number, v: number, across: number, down: number, seed = 0): number {
  const column = Math.floor(u * across);
  const row = Math.floor(v * down);
  const dx = u * across - column;
  const dy = v * down - row;
  const left = wrap(column, across);
  const top = wrap(row, down);
  const right = left + 1 === across ? 0 : left + 1;
  const bottom = top + 1 === down ? 0 : top + 1;
  const easeX = dx * dx * dx * (dx * (dx * 6 - 15) + 10);
  const easeY = dy * dy * dy * (dy * (dy * 6 - 15) + 10);
  const upper =
    slope(left, top, seed, dx, dy) * (1 - easeX) + slope(right, top, seed, dx - 1, dy) * easeX;
  const lower =
    slope(left, bottom, seed, dx, dy - 1) * (1 - easeX) +
    slope(right, bottom, seed, dx - 1, dy - 1) * easeX;
  return 1.6 * (upper + (lower - upper) * easeY);
}

/** Noise with ever finer noise on top, from about -1 to 1. */
export function clouds(u: number, v: number, across: number, down: number, seed = 0, layers = 4) {
  let sum = 0;
  for (let layer = 0; layer < layers; layer++) {
    const scale = 1 << layer;
    sum += noise(u, v, across * scale, down * scale, seed + 31 * layer) / scale;
  }
  return 0.75 * sum;
}

/** Irregular cells, as of cracked ice. Distances are in cell widths. */
export function cells(u: number, v: number, count: number, seed = 0) {
  const x = u * count;
  const y = v * count;
  let nearest = Infinity;
  let second = Infinity;
  let shade = 0;
  for (let row = Math.floor(y) - 1; row <= Math.floor(y) + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 1; column++) {
      const i = wrap(column, count);
      const j = wrap(row, count);
      const dx = column + 0.1 + 0.8 * hash(i, j, seed) - x;
      const dy = row + 0.1 + 0.8 * hash(i, j, seed + 1) - y;
      const squared = dx * dx + dy * dy;
      second = Math.min(second, Math.max(nearest, squared));
      if (squared < nearest) {
        nearest = squared;
        shade = hash(i, j, seed + 2);
      }
    }
  }
  const toCentre = Math.sqrt(nearest);
  return { toCentre, toEdge: Math.sqrt(second) - toCentre, shade };
}
