import { pathData, type Polygon, type Rect, type Size } from '../geometry';

export type Context = CanvasRenderingContext2D;

export const pathOf = (polygon: Polygon) => new Path2D(pathData(polygon));

/** Sizes and clears a canvas, and returns a context that draws in units of `scale` pixels. */
export function prepare(
  canvas: HTMLCanvasElement,
  { width, height }: Size,
  scale: number,
): Context {
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  // These canvases are painted once. In main memory each is spared a surface on the GPU.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This web view cannot draw on a canvas');
  context.imageSmoothingQuality = 'medium';
  context.scale(canvas.width / width, canvas.height / height);
  return context;
}

/** Draws part of a texture, given in fractions of it, over a rectangle. */
export function drawTexture(context: Context, image: HTMLImageElement, part: Rect, over: Rect) {
  const size = image.naturalWidth;
  if (size === 0) {
    context.fillStyle = '#e6c588';
    return context.fillRect(over.x, over.y, over.width, over.height);
  }
  const from = [part.x * size, part.y * size, part.width * size, part.height * size] as const;
  context.drawImage(image, ...from, over.x, over.y, over.width, over.height);
}

/** Sets the fill to a texture that repeats every `tile` units. */
export function fillWithTile(context: Context, image: HTMLImageElement, tile: number) {
  const pattern = image.naturalWidth > 0 ? context.createPattern(image, 'repeat') : null;
  pattern?.setTransform(new DOMMatrix().scale(tile / image.naturalWidth));
  context.fillStyle = pattern ?? '#74441f';
}
