import type { Color } from '../generated/Color';
import { HAND_KINDS, handSpot, NINE, opposite, squareAt, type Spot } from './spots';

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-9, 0],
  End: [9, 0],
};

/** Where a key moves the cursor. The hands are rows above and below the board, in every layout. */
export function stepCursor(from: Spot, key: string, bottom: Color): Spot | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const rows = [
    HAND_KINDS.map((kind) => handSpot(opposite(bottom), kind)).reverse(),
    ...NINE.map((row) => NINE.map((column) => squareAt(column, row, bottom))),
    HAND_KINDS.map((kind) => handSpot(bottom, kind)),
  ];
  const row = rows.findIndex((spots) => spots.includes(from));
  const column = rows[row]?.indexOf(from) ?? 0;
  const spots = rows[row + step[1]];
  return spots?.[Math.max(0, Math.min(spots.length - 1, column + step[0]))] ?? from;
}
