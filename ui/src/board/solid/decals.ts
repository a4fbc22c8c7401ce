import { Color, Float32BufferAttribute, BufferGeometry, ShapeUtils, Vector2 } from 'three';
import type { Polygon } from '../geometry';
import type { Scene } from '../scene';
import { toWorld } from './world';

const ABOVE_BOARD = 0.006;

/** The marks under the pieces, as one film of coloured triangles in the order of their drawing. */
export function buildDecals({ marks, layout }: Scene): BufferGeometry {
  const positions: number[] = [];
  const colors: number[] = [];
  const inWorld = (polygon: Polygon) =>
    polygon.map((point) => new Vector2().copy(toWorld(point, layout)));

  for (const { outline, hole, color, opacity } of marks) {
    const [contour, holes] = [inWorld(outline), hole ? [inWorld(hole)] : []];
    const triangles = ShapeUtils.triangulateShape(contour, holes);
    const points = [contour, ...holes].flat();
    for (const index of triangles.flatMap((triangle) => triangle.reverse())) {
      positions.push(points[index]?.x ?? 0, ABOVE_BOARD, points[index]?.y ?? 0);
      colors.push(...new Color(color), opacity);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colors, 4));
}
