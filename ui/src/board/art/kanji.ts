import type { Color } from '../../generated/Color.ts';
import type { PieceKind } from '../../generated/PieceKind.ts';

/** Each piece's name in one character, and in two. */
const NAMES: Record<PieceKind, [string, string]> = {
  pawn: ['歩', '歩兵'],
  lance: ['香', '香車'],
  knight: ['桂', '桂馬'],
  silver: ['銀', '銀将'],
  gold: ['金', '金将'],
  bishop: ['角', '角行'],
  rook: ['飛', '飛車'],
  king: ['玉', '玉将'],
  tokin: ['と', 'と金'],
  promoted_lance: ['杏', '成香'],
  promoted_knight: ['圭', '成桂'],
  promoted_silver: ['全', '成銀'],
  horse: ['馬', '龍馬'],
  dragon: ['龍', '龍王'],
};

const GOTE_KING: [string, string] = ['王', '王将'];

export const kanjiOf = (kind: PieceKind, color: Color) =>
  kind === 'king' && color === 'white' ? GOTE_KING : NAMES[kind];

export const BRUSH_CHARACTERS = new Set([...Object.values(NAMES), GOTE_KING].flat().join(''));
