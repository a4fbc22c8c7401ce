import type { Color } from '../generated/Color';
import { contains, type Point, type Rect, type Size } from './geometry';
import { HAND_KINDS, handSpot, NINE, opposite, squareAt, type Spot } from './spots';

export type Seat = 'near' | 'far';
export const SEATS = ['far', 'near'] as const;

/** Where everything on the stage lies, in pixels. The 3D view tilts this same plan. */
export interface Layout extends Size {
  /** Hands in rows above and below, on stands at the sides, or in slim columns at the sides. */
  style: 'rows' | 'stands' | 'columns';
  square: Size;
  board: Rect;
  /** The nine by nine squares, inside the board's margins. */
  field: Rect;
  stands: Record<Seat, Rect>;
  /** In the order of `HAND_KINDS`. */
  slots: Record<Seat, Rect[]>;
  /** Room for each player's name and clock. Without it they go in the panel. */
  plates: Record<Seat, Rect> | null;
}

export const colorAt = (seat: Seat, bottom: Color) => (seat === 'near' ? bottom : opposite(bottom));

/** The height of a king, which is the unit that pieces are drawn in. */
export const pieceSize = ({ square }: Pick<Layout, 'square'>) =>
  Math.min(square.width * 0.99, square.height * 0.94);

/** The rectangle of every square and slot, with `bottom` in the near seat. */
export function spotRects(layout: Layout, bottom: Color): Map<Spot, Rect> {
  const { field, square } = layout;
  const rects = new Map<Spot, Rect>();
  for (const row of NINE) {
    for (const column of NINE) {
      const corner = { x: field.x + column * square.width, y: field.y + row * square.height };
      rects.set(squareAt(column, row, bottom), { ...corner, ...square });
    }
  }
  for (const seat of SEATS) {
    HAND_KINDS.forEach((kind, index) => {
      const slot = layout.slots[seat][index];
      if (slot) rects.set(handSpot(colorAt(seat, bottom), kind), slot);
    });
  }
  return rects;
}

export function spotUnder(rects: Map<Spot, Rect>, point: Point): Spot | null {
  for (const [spot, rect] of rects) {
    if (contains(rect, point)) return spot;
  }
  return null;
}
