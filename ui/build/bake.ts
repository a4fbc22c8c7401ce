import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { Sheet } from '../src/board/texture/sheet.ts';
import type { TextureName, Textures } from '../src/board/theme.ts';

/** Each texture is square, and this many pixels wide. */
export const TEXTURE_SIZES: Record<TextureName, number> = {
  top: 1152,
  side: 512,
  stand: 512,
  ground: 1024,
  pieces: 576,
};

/** Runs one of a board's painters. */
export function bake(textures: Textures, name: TextureName): Canvas {
  const size = TEXTURE_SIZES[name];
  const canvas = createCanvas(size, size);
  // The painters are written against the browser's canvas, which this one mirrors.
  const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  textures[name](new Sheet(context, size));
  return canvas;
}
