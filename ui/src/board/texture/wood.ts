import { clouds, fraction, noise, ramp } from './noise.ts';

export interface Grain {
  /** Growth rings across the texture. */
  rings: number;
  /** How far the rings swing, in rings: under 1 is quarter-sawn, and 5 makes arches. */
  figure: number;
  /** From 0 to 1: how open the pores are. */
  pores: number;
  seed: number;
}

/** The tone of wood whose grain runs down the texture: 0 is its palest and 1 its darkest. */
export function wood(u: number, v: number, { rings, figure, pores, seed }: Grain): number {
  const swing = figure * (noise(u, v, 3, 1, seed) + 0.14 * clouds(u, v, 7, 4, seed + 1, 2));
  const across = u + swing / rings;
  // Good years and lean years space the rings unevenly.
  const years = across * rings + 0.045 * rings * clouds(across, 0.3, 5, 1, seed + 2, 3);
  const phase = fraction(years);
  const lateWood = ramp(0.35, 0.88, phase) * ramp(1, 0.88, phase);
  const strength = 0.65 + 0.5 * noise(across, v, Math.ceil(rings / 2), 2, seed + 3);
  const bands = clouds(across, v, 5, 1, seed + 4, 3);
  const fibres = noise(across, v, rings * 5, 9, seed + 5);
  const flecks = ramp(0.35, 0.8, noise(across, v, rings * 7, rings, seed + 6));
  return 0.3 + 0.34 * lateWood * strength + 0.2 * bands + 0.09 * fibres + 0.4 * pores * flecks;
}
