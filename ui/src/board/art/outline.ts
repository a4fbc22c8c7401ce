import type { PieceKind } from '../../generated/PieceKind';
import { corners, distance, edges, inset, type Polygon, type Rect } from '../geometry';
import { frontFace } from '../spots';
import { hash } from '../texture/noise';
import type { Theme } from '../theme';

const HEIGHTS: Partial<Record<PieceKind, number>> = {
  rook: 0.96,
  bishop: 0.96,
  gold: 0.92,
  silver: 0.92,
  knight: 0.88,
  lance: 0.88,
  pawn: 0.85,
};

/** A piece's height, where a king's is 1. */
export const heightOf = (kind: PieceKind) => HEIGHTS[frontFace(kind)] ?? 1;

/** Breaks each side into short, uneven lengths. */
function chipped(polygon: Polygon, depth: number, step: number, seed: number): Polygon {
  if (depth === 0) return polygon;
  return edges(polygon).flatMap(([from, to], side) => {
    const length = distance(from, to);
    const count = Math.max(1, Math.round(length / step));
    return Array.from({ length: count }, (_, index) => {
      const along = (index + 0.6 * hash(side, index, seed + 1) * Math.sign(index)) / count;
      const inward = (depth * hash(side, index, seed) ** 2) / length;
      return {
        x: from.x + (to.x - from.x) * along - (to.y - from.y) * inward,
        y: from.y + (to.y - from.y) * along + (to.x - from.x) * inward,
      };
    });
  });
}

/** A piece of height 1 about the origin, pointing up, clockwise from its tip. */
export function pieceOutline(kind: PieceKind, chipping = 0): Polygon {
  const slim = ['pawn', 'lance'].includes(frontFace(kind));
  const base = slim ? 0.425 : 0.455;
  const shoulder = base - 0.115;
  const pentagon = [
    { x: 0, y: -0.5 },
    { x: shoulder, y: -0.375 },
    { x: base, y: 0.5 },
    { x: -base, y: 0.5 },
    { x: -shoulder, y: -0.375 },
  ];
  return chipped(pentagon, chipping, 0.22, frontFace(kind).length);
}

/** The edge of a board or a stand, clockwise. `unit` is a square's width. */
export function slabOutline(rect: Rect, body: Theme['body'], unit: number): Polygon {
  const radius = body.cornerRadius * unit;
  const steps = body.chipping ? 2 : 6;
  const rounded = corners(inset(rect, radius)).flatMap((corner, quarter) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = (Math.PI / 2) * (quarter + step / steps);
      return { x: corner.x - radius * Math.cos(angle), y: corner.y - radius * Math.sin(angle) };
    }),
  );
  return chipped(rounded, (body.chipping ?? 0) * unit, 0.4 * unit, 5);
}
