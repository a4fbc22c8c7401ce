import type { Point } from '../geometry';
import type { Layout } from '../layout';

// The 3D world is the flat layout measured in squares, with the stage's centre at the origin.
// Its x runs right, its z towards the player, and its y up from the tops of board and stands.

export function toWorld({ x, y }: Point, layout: Layout): Point {
  const unit = layout.square.width;
  return { x: (x - layout.width / 2) / unit, y: (y - layout.height / 2) / unit };
}

export function toLayout({ x, y }: Point, layout: Layout): Point {
  const unit = layout.square.width;
  return { x: x * unit + layout.width / 2, y: y * unit + layout.height / 2 };
}

export const easeInOut = (t: number) => t * t * (3 - 2 * t);
