import { defineWords } from '../i18n';
import { RANK_KANJI, RANK_LETTERS } from './spots';

export const words = defineWords(
  {
    board: 'Board',
    hand: (side: string) => `${side}’s hand`,
    square: (square: string) => square,
    piece: (side: string, piece: string) => `${side} ${piece.toLowerCase()}`,
    inHand: (piece: string, count: number) => `${piece}, ${count || 'none'} in hand`,
    empty: 'empty',
    legal: 'legal move',
    lastMove: 'last move',
    inCheck: 'in check',
    askPromotion: 'Promote?',
    promote: 'Promote',
    decline: 'Decline',
    resetCamera: 'Reset the camera',
    noWebGl: 'This device cannot draw in 3D, so the board stays in 2D.',
    lostWebGl: 'The 3D view stopped working. The game goes on in 2D.',
  },
  {
    board: '将棋盤',
    hand: (side) => `${side}の持ち駒`,
    square: (square) =>
      square.charAt(0) + RANK_KANJI.charAt(RANK_LETTERS.indexOf(square.charAt(1))),
    piece: (side, piece) => `${side}の${piece}`,
    inHand: (piece, count) => (count ? `持ち駒の${piece}、${count}枚` : `持ち駒の${piece}、なし`),
    empty: '空き',
    legal: '指せます',
    lastMove: '直前の手',
    inCheck: '王手',
    askPromotion: '成りますか？',
    promote: '成る',
    decline: '成らない',
    resetCamera: '視点を戻す',
    noWebGl: 'この端末では3D表示を使えないため、2Dで表示します。',
    lostWebGl: '3D表示が停止しました。2Dで対局を続けます。',
  },
);
