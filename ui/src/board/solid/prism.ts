import { BufferGeometry, Float32BufferAttribute, ShapeUtils, Vector2 } from 'three';
import { bounds, centre, distance, edges, type Point, type Polygon } from '../geometry';

export interface Prism {
  /** Clockwise as seen from above, in the world's x and z. */
  outline: Polygon;
  bottom: number;
  /** The height of the top, which slopes on a piece. */
  top(point: Point): number;
  bevel: number;
  topUv(point: Point): Point;
  /** By the distance along the outline, and the height. */
  sideUv(along: number, height: number): Point;
}

/** A solid with a bevelled top. Its top and bevel are material 0, and its sides material 1. */
export function buildPrism({ outline, bottom, top, bevel, topUv, sideUv }: Prism): BufferGeometry {
  const positions: number[] = [];
  const uvs: number[] = [];
  const add = ({ x, y }: Point, height: number, uv: Point) => {
    positions.push(x, height, y);
    uvs.push(uv.x, uv.y);
  };

  const box = bounds(outline);
  const middle = centre(box);
  const inner = ({ x, y }: Point) => ({
    x: middle.x + (x - middle.x) * (1 - (2 * bevel) / box.width),
    y: middle.y + (y - middle.y) * (1 - (2 * bevel) / box.height),
  });
  const onFlat = (point: Point) => add(inner(point), top(inner(point)), topUv(inner(point)));
  const onRim = (point: Point) => add(point, top(point) - 0.7 * bevel, topUv(point));

  const contour = outline.map(({ x, y }) => new Vector2(x, y));
  for (const triangle of ShapeUtils.triangulateShape(contour, [])) {
    for (const index of triangle.reverse()) onFlat(outline[index] ?? middle);
  }
  for (const [from, to] of edges(outline)) {
    onFlat(from);
    onFlat(to);
    onRim(to);
    onFlat(from);
    onRim(to);
    onRim(from);
  }
  const topCount = positions.length / 3;

  let along = 0;
  for (const [from, to] of edges(outline)) {
    const [start, end] = [along, (along += distance(from, to))];
    const corner = (point: Point, upper: boolean) => {
      const height = upper ? top(point) - 0.7 * bevel : bottom;
      add(point, height, sideUv(point === from ? start : end, height));
    };
    corner(from, true);
    corner(to, true);
    corner(to, false);
    corner(from, true);
    corner(to, false);
    corner(from, false);
  }

  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new Float32BufferAttribute(positions, 3));
  geometry.setAttribute('uv', new Float32BufferAttribute(uvs, 2));
  geometry.computeVertexNormals();
  geometry.addGroup(0, topCount, 0);
  geometry.addGroup(topCount, positions.length / 3 - topCount, 1);
  return geometry;
}
