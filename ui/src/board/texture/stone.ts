import { clouds, noise, ramp } from './noise.ts';

/** How strongly marble is veined at a place, from 0 to 1. The veins run across the diagonal. */
export function veins(u: number, v: number, scale: number, seed: number): number {
  const x = u + v + (0.2 / scale) * clouds(u, v, 3 * scale, 3 * scale, seed, 5);
  const y = v + (0.25 / scale) * noise(u, v, 2 * scale, 2 * scale, seed + 1);
  const main = Math.abs(noise(x, y, 3 * scale, scale, seed + 2));
  const fine = Math.abs(noise(x, y, 7 * scale, 4 * scale, seed + 3));
  // Veins swell and fade along their length, and bleed into the stone beside them.
  const strength = ramp(-0.6, 0.6, noise(u, v, 3 * scale, 3 * scale, seed + 4));
  const bold = 0.62 * ramp(0.01 + 0.035 * strength, 0, main) + 0.38 * Math.exp(-7 * main);
  return (0.25 + 0.75 * strength) * bold + 0.26 * (1 - 0.6 * strength) * ramp(0.035, 0, fine);
}

/** The height of weathered stone, for `Sheet.emboss`: lumps, grit and a few pits. */
export function weathered(u: number, v: number, scale: number, seed: number): number {
  const lumps = clouds(u, v, 2 * scale, 2 * scale, seed, 3);
  const grit = noise(u, v, 40 * scale, 40 * scale, seed + 1);
  const pits = ramp(0.72, 0.95, noise(u, v, 11 * scale, 11 * scale, seed + 2));
  return (0.022 * lumps + 0.0011 * grit - 0.006 * pits) / scale;
}
