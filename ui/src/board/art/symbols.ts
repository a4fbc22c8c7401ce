import type { PieceKind } from '../../generated/PieceKind';

// The international set. Each drawing is 100 units square, and is filled by the even-odd rule.

const FOOT = 'M22 96v-6q0-5 5-5h46q5 0 5 5v6Z';
const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

function sun(x: number, y: number, radius: number): string {
  const points = Array.from({ length: 24 }, (_, index) => {
    const reach = radius * (index % 2 ? 0.74 : 1);
    const angle = (Math.PI * index) / 12;
    return `${x + reach * Math.sin(angle)} ${y - reach * Math.cos(angle)}`;
  });
  return `M${points.join('L')}Z${disc(x, y, radius * 0.52)}${disc(x, y, radius * 0.34)}`;
}

/** The generals have no twin in chess, so they wear the old signs of their metals. */
export const SYMBOLS: Partial<Record<PieceKind, string>> = {
  pawn: `${FOOT}M31 81q11-12 12-29h-8q-3-5 2-8h4a16 16 0 1 1 18 0h4q5 3 2 8h-8q1 17 12 29Z`,
  lance: `${FOOT}M50 0q5 20 19 36L56 47v5h10v8H55v10q1 7 9 11H36q8-4 9-11V60H34v-8h10v-5L31 36Q45 20 50 0Z`,
  knight: `${FOOT}M29 81q0-14 11-23 8-6 9-14-7 5-14 6l-7 8q-5 3-10-1t-3-9l14-24q4-6 11-8l1-12 10 10q28 4 28 44 0 12-3 23Z${disc(38, 30, 3.4)}`,
  silver: `${FOOT}M34 81q8-3 10-10A34 34 0 0 1 53 4a27 27 0 1 0 31 40A34 34 0 0 1 57 71q2 7 9 10Z`,
  gold: `${FOOT}M33 81q8-2 10-7h14q2 5 10 7Z${sun(50, 37, 37)}`,
  bishop: `${FOOT}${disc(50, 8, 6.5)}M50 14q6 4 11 10L49 42l5 4 12-16q12 18-2 33h4v8h-8q2 7 8 10H32q6-3 8-10h-8v-8h4Q16 40 50 14Z`,
  rook: `${FOOT}M28 81l5-9 2-31-10-8V10h12v10h7V10h12v10h7V10h12v23l-10 8 2 31 5 9Z`,
  king: `${FOOT}M46 0h8v8h8v8h-8v9q5 4 4 12 9-8 20-5 14 6 10 20-3 9-14 18l-2 11H28l-2-11Q15 61 12 52q-4-14 10-20 11-3 20 5-1-8 4-12v-9h-8V8h8ZM45 66q0-19-15-23-9 0-7 8 3 8 12 15ZM55 66h10q9-7 12-15 2-8-7-8-15 4-15 23Z`,
};

/** A promoted piece wears the sign of the moves that it gained: a gold's, or a king's. */
export const BADGES = {
  gold: sun(50, 50, 50),
  king: 'M8 88-8 22l34 26L50 4l24 44 34-26-16 66Z',
};
