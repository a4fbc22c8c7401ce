import type { Color } from '../../generated/Color';
import type { Layout } from '../layout';
import { NINE, RANK_KANJI, RANK_LETTERS } from '../spots';

/** Ranks are letters in Western notation, and kanji in Japanese. */
type Notation = 'japanese' | 'western';

/** The files along the top and the ranks down the right: each one's middle and baseline. */
export function coordinates({ board, field, square }: Layout, bottom: Color, notation: Notation) {
  const ranks = notation === 'japanese' ? RANK_KANJI : RANK_LETTERS;
  const size = Math.max(0.2 * square.width, Math.min(10, 0.28 * square.width));
  const top = (board.y + field.y) / 2;
  const right = (field.x + field.width + board.x + board.width) / 2;
  const labels = NINE.flatMap((index) => {
    const counted = bottom === 'black' ? index : 8 - index;
    return [
      { text: String(9 - counted), x: field.x + (index + 0.5) * square.width, y: top },
      { text: ranks.charAt(counted), x: right, y: field.y + (index + 0.5) * square.height },
    ];
  });
  return {
    font: `600 ${size}px Inter, "BIZ UDPGothic", sans-serif`,
    labels: labels.map((label) => ({ ...label, y: label.y + 0.36 * size })),
  };
}
