import type { Size } from '../geometry';
import type { Material } from '../material.svelte';
import { TILE_SQUARES } from '../theme';
import { fillWithTile, type Context } from './canvas';

/** How much of the light leaves the surroundings in dark mode. */
export const NIGHT = 0.45;

/** Paints the surroundings, fading away from the middle. `unit` is a square's width. */
export function paintGround(
  context: Context,
  { width, height }: Size,
  unit: number,
  { theme, images }: Material,
  dark: boolean,
) {
  fillWithTile(context, images.ground, TILE_SQUARES.ground * unit);
  context.fillRect(0, 0, width, height);

  const { dusk, vignette } = theme.light;
  const [x, y, reach] = [width / 2, height / 2, Math.hypot(width, height) / 2];
  const fade = context.createRadialGradient(x, 0.9 * y, 0.35 * reach, x, y, reach);
  fade.addColorStop(0, `${dusk}00`);
  fade.addColorStop(1, dusk);
  context.save();
  context.fillStyle = fade;
  context.globalAlpha = vignette;
  context.fillRect(0, 0, width, height);
  if (dark) {
    context.fillStyle = '#0b0908';
    context.globalAlpha = NIGHT;
    context.fillRect(0, 0, width, height);
  }
  context.restore();
}
