import type { Point, Size } from '../geometry';
import type { Layout } from '../layout';
import type { Material } from '../material.svelte';
import { TILE_SQUARES, type Theme } from '../theme';
import { fillWithTile, type Context } from './canvas';

/** Paints the surroundings, fading away from the middle. `unit` is a square's width. */
export function paintGround(
  context: Context,
  { width, height }: Size,
  unit: number,
  { theme, images }: Material,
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
  context.restore();
}

/** Where scenery may stand: in the two corners that the stands leave free. */
export function sceneryPlaces({ board, square, style }: Layout): (Point & { size: number })[] {
  if (style === 'columns') return [];
  const [right, foot, unit] = [board.x + board.width, board.y + board.height, square.width];
  return [
    { x: right + 1.5 * unit, y: board.y + 0.9 * unit, size: 1 },
    { x: right + 2.2 * unit, y: board.y + 2.4 * unit, size: 0.62 },
    { x: board.x - 1.4 * unit, y: foot - 1.3 * unit, size: 0.85 },
  ];
}

/** A disc whose colours run evenly from its centre to its edge. */
export function paintDisc(context: Context, at: Point, radius: number, colors: string[]) {
  const fill = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radius);
  colors.forEach((color, index) => fill.addColorStop(index / (colors.length - 1), color));
  context.fillStyle = fill;
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** The pools of light round a board's candles, if it has any. */
export function paintCandlelight(context: Context, layout: Layout, { scenery }: Theme) {
  if (scenery?.kind !== 'candles') return;
  for (const place of sceneryPlaces(layout)) {
    const reach = 4 * place.size * layout.square.width;
    paintDisc(context, place, reach, ['#ffb04c88', '#ff943040', '#ff801c14', '#ff801c00']);
  }
}

/** The candles themselves, as seen from above: an iron dish, the wax and the flame. */
export function paintCandles(context: Context, layout: Layout, { scenery }: Theme) {
  if (scenery?.kind !== 'candles') return;
  for (const place of sceneryPlaces(layout)) {
    const unit = place.size * layout.square.width;
    paintDisc(context, place, 0.9 * unit, ['#000c', '#000c', '#000a', '#0000']);
    paintDisc(context, place, 0.68 * unit, [
      '#000',
      '#000',
      '#22150a',
      '#5c3f20',
      '#2a1c10',
      '#a87a44',
    ]);
    paintDisc(context, place, 0.34 * unit, ['#ffe9a8', '#f0b25a', '#ffe3ad', '#d9b47c']);
    paintDisc(context, place, 0.5 * unit, [
      '#fff',
      '#ffeeb0aa',
      '#ffc45a40',
      '#ffb04c18',
      '#ffb04c00',
    ]);
  }
}
