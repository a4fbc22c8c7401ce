import { kindOfLetter, LETTERS, pieceAt, RANK_KANJI, RANK_LETTERS } from '../board/spots';
import type { BoardView } from '../generated/BoardView';
import type { LegalMove } from '../generated/LegalMove';
import type { PieceKind } from '../generated/PieceKind';

/** `usi` may be illegal: the text names one move, and the rules will say what is wrong with it. */
export type TypedMove =
  | { kind: 'move'; usi: string }
  | { kind: 'ambiguous'; moves: LegalMove[] }
  | { kind: 'impossible' }
  | { kind: 'unreadable' };

/** What the text says. Whatever it leaves out is unset. */
interface Description {
  to: string | undefined;
  from?: string;
  piece?: PieceKind;
  drop?: boolean;
  promote?: boolean;
  /** 左, 右, 直, 上, 引 and 寄, which tell apart pieces of one kind. */
  directions?: string;
}

// prettier-ignore
const KANJI: Record<string, PieceKind> = {
  歩: 'pawn', 香: 'lance', 桂: 'knight', 銀: 'silver', 金: 'gold', 角: 'bishop', 飛: 'rook',
  香車: 'lance', 桂馬: 'knight', 飛車: 'rook', 玉: 'king', 王: 'king', と: 'tokin', と金: 'tokin',
  成香: 'promoted_lance', 杏: 'promoted_lance', 成桂: 'promoted_knight', 圭: 'promoted_knight',
  成銀: 'promoted_silver', 全: 'promoted_silver', 馬: 'horse', 龍: 'dragon', 竜: 'dragon',
};

const SQUARE = '[1-9][1-9a-i]';
const USI = new RegExp(`^(${SQUARE})[-x]?(${SQUARE})([+=])?$`);
const WESTERN = new RegExp(`^(\\+?[plnsgbrk])(${SQUARE})?([-x*'’@])?(${SQUARE})([+=])?$`);
const JAPANESE = new RegExp(
  `^(${SQUARE})?(同)?(${Object.keys(KANJI).join('|')})([左右直上引寄]*)(打|不成|生|成)?(?:\\((${SQUARE})\\))?$`,
);

/** Evens out width, case, spaces, side marks and the two ways to write a rank in Japanese. */
function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s▲△▼▽☗☖]/g, '')
    .replace(/[ー−–]/g, '-')
    .replace(/[一二三四五六七八九]/g, (kanji) => String(RANK_KANJI.indexOf(kanji) + 1));
}

const square = (text: string | undefined) =>
  text?.replace(/[1-9]$/, (rank) => RANK_LETTERS.charAt(Number(rank) - 1));

function describe(text: string, view: BoardView): Description | undefined {
  const usi = USI.exec(text);
  if (usi) return { from: square(usi[1]), to: square(usi[2]), promote: usi[3] === '+' };

  const western = WESTERN.exec(text);
  if (western) {
    const [, letter = '', from, action, to, suffix] = western;
    return {
      piece: kindOfLetter(letter.toUpperCase()),
      from: square(from),
      to: square(to),
      drop: action ? !'-x'.includes(action) : undefined,
      promote: suffix ? suffix === '+' : undefined,
    };
  }

  const [, to, same, name = '', directions, suffix, from] = JAPANESE.exec(text) ?? [];
  if (!to && !same) return undefined;
  return {
    piece: KANJI[name],
    from: square(from),
    to: square(to) ?? view.lastMove?.to,
    drop: suffix === '打' || undefined,
    promote: suffix ? suffix === '成' : undefined,
    directions,
  };
}

function matching(said: Description, view: BoardView): LegalMove[] {
  const fits = (move: LegalMove) =>
    move.to === said.to &&
    (!said.from || move.from === said.from) &&
    (!said.piece || said.piece === (move.from ? pieceAt(view, move.from)?.kind : move.drop)) &&
    (said.drop === undefined || said.drop === (move.drop !== null)) &&
    (said.promote === undefined || said.promote === move.promote);
  const all = view.legal.filter(fits);
  // A drop is written as one whenever a piece on the board could go there too.
  const onBoard = all.filter((move) => move.from !== null);
  const moves = onBoard.length > 0 ? onBoard : all;
  const directions = [...(said.directions ?? '')];
  const directed = moves.filter((move) => directions.every((sign) => move.japanese.includes(sign)));
  return directed.length > 0 ? directed : moves;
}

/** Finds the move that a player typed, in USI or in Western or Japanese notation. */
export function readTypedMove(text: string, view: BoardView): TypedMove {
  const said = describe(normalise(text), view);
  if (!said) return { kind: 'unreadable' };
  const [move, ...others] = matching(said, view);
  if (move) {
    return others.length > 0
      ? { kind: 'ambiguous', moves: [move, ...others] }
      : { kind: 'move', usi: move.usi };
  }
  const { from, to, piece, drop, promote } = said;
  if (from && to && !piece) return { kind: 'move', usi: from + to + (promote ? '+' : '') };
  const droppable = piece && /^[PLNSGBR]$/.test(LETTERS[piece]);
  if (drop && to && droppable && !from && !promote) {
    return { kind: 'move', usi: `${LETTERS[piece]}*${to}` };
  }
  return { kind: 'impossible' };
}
