export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

export type Polygon = Point[];

/** How a view maps the flat layout to the screen, and back. */
export interface Projection {
  toScreen(point: Point): Point;
  toLayout(point: Point): Point;
}

export const FLAT: Projection = { toScreen: (point) => point, toLayout: (point) => point };

export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const centre = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const contains = (rect: Rect, { x, y }: Point) =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export const inset = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

export const corners = ({ x, y, width, height }: Rect): Polygon => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

export function bounds(points: Polygon): Rect {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Each side of a polygon, as its two ends. */
export const edges = (polygon: Polygon): [Point, Point][] =>
  polygon.map((point, index) => [point, polygon[(index + 1) % polygon.length] ?? point]);

/** Points round a centre, clockwise from the top, each as far out as `radius` says. */
export function radial(middle: Point, count: number, radius: (index: number) => number): Polygon {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return {
      x: middle.x + radius(index) * Math.sin(angle),
      y: middle.y - radius(index) * Math.cos(angle),
    };
  });
}

export const pathData = (polygon: Polygon) =>
  `M${polygon.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}Z`;

/** The CSS that puts an absolutely positioned element on a rectangle. */
export const placeAt = ({ x, y, width, height }: Rect) =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
