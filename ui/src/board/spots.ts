import type { BoardView } from '../generated/BoardView';
import type { Color } from '../generated/Color';
import type { PieceKind } from '../generated/PieceKind';
import type { PieceView } from '../generated/PieceView';

/** A place for a piece: a square such as "7g", or a slot of a hand such as "black-P". */
export type Spot = string;

export const COLORS = ['black', 'white'] as const;
export const RANK_LETTERS = 'abcdefghi';
export const RANK_KANJI = '一二三四五六七八九';

/** How SFEN and USI write each piece. */
export const LETTERS: Record<PieceKind, string> = {
  pawn: 'P',
  lance: 'L',
  knight: 'N',
  silver: 'S',
  gold: 'G',
  bishop: 'B',
  rook: 'R',
  king: 'K',
  tokin: '+P',
  promoted_lance: '+L',
  promoted_knight: '+N',
  promoted_silver: '+S',
  horse: '+B',
  dragon: '+R',
};

export const KINDS = Object.keys(LETTERS) as PieceKind[];
export const HAND_KINDS = ['rook', 'bishop', 'gold', 'silver', 'knight', 'lance', 'pawn'] as const;

export const kindOfLetter = (letter: string) => KINDS.find((kind) => LETTERS[kind] === letter);
export const isPromoted = (kind: PieceKind) => LETTERS[kind].startsWith('+');
/** The two faces of a piece. A king or a gold has the same on both. */
export const frontFace = (kind: PieceKind) => kindOfLetter(LETTERS[kind].slice(-1)) ?? kind;
export const backFace = (kind: PieceKind) => kindOfLetter(`+${LETTERS[kind]}`) ?? kind;

export const opposite = (color: Color): Color => (color === 'black' ? 'white' : 'black');

export const handSpot = (color: Color, kind: PieceKind): Spot => `${color}-${LETTERS[kind]}`;
export const isHandSpot = (spot: Spot) => spot.includes('-');
export const spotOf = (piece: PieceView): Spot => piece.square ?? handSpot(piece.color, piece.kind);

const indexes = new WeakMap<PieceView[], Map<Spot, PieceView[]>>();

/** Every square asks for its piece several times a move, so each view is indexed once. */
function pileAt({ pieces }: BoardView, spot: Spot): PieceView[] {
  let index = indexes.get(pieces);
  if (!index) {
    index = new Map();
    for (const piece of pieces)
      index.set(spotOf(piece), [...(index.get(spotOf(piece)) ?? []), piece]);
    indexes.set(pieces, index);
  }
  return index.get(spot) ?? [];
}

/** The piece that a tap would pick up. In a hand that is the top of the pile. */
export const pieceAt = (view: BoardView, spot: Spot) => pileAt(view, spot).at(-1);

export const countAt = (view: BoardView, spot: Spot) => pileAt(view, spot).length;

/** The square in a column and row, counted from 0 at the top left as `bottom` sees the board. */
export function squareAt(column: number, row: number, bottom: Color): Spot {
  return bottom === 'black'
    ? `${9 - column}${RANK_LETTERS[row]}`
    : `${column + 1}${RANK_LETTERS[8 - row]}`;
}

export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** A move in USI, without the mark of a promotion. */
export const usiBetween = (from: Spot, to: Spot) =>
  isHandSpot(from) ? `${from.slice(-1)}*${to}` : `${from}${to}`;

/** Where a move in USI begins and ends. `mover` owns the hand that a drop comes from. */
export function endsOf(usi: string, mover: Color): { from: Spot; to: Spot } {
  const from = usi[1] === '*' ? `${mover}-${usi[0]}` : usi.slice(0, 2);
  return { from, to: usi.slice(2, 4) };
}
