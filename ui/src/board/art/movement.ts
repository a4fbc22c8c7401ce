import type { PieceKind } from '../../generated/PieceKind';

/** Squares to the right and squares forward. */
export type Step = readonly [number, number];

const FORWARD: Step[] = [[0, 1]];
// prettier-ignore
const STRAIGHT: Step[] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
// prettier-ignore
const DIAGONAL: Step[] = [[1, 1], [1, -1], [-1, -1], [-1, 1]];
// prettier-ignore
const JUMPS: Step[] = [[-1, 2], [1, 2]];
const LIKE_GOLD = {
  steps: [...STRAIGHT, ...DIAGONAL.filter(([, ahead]) => ahead > 0)],
  slides: [],
};

/** What the diagrams of each piece's moves picture. Legal moves never come from here. */
export const MOVEMENT: Record<PieceKind, { steps: Step[]; slides: Step[] }> = {
  pawn: { steps: FORWARD, slides: [] },
  lance: { steps: [], slides: FORWARD },
  knight: { steps: JUMPS, slides: [] },
  silver: { steps: [...FORWARD, ...DIAGONAL], slides: [] },
  gold: LIKE_GOLD,
  bishop: { steps: [], slides: DIAGONAL },
  rook: { steps: [], slides: STRAIGHT },
  king: { steps: [...STRAIGHT, ...DIAGONAL], slides: [] },
  tokin: LIKE_GOLD,
  promoted_lance: LIKE_GOLD,
  promoted_knight: LIKE_GOLD,
  promoted_silver: LIKE_GOLD,
  horse: { steps: STRAIGHT, slides: DIAGONAL },
  dragon: { steps: DIAGONAL, slides: STRAIGHT },
};
