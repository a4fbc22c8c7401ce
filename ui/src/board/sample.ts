import type { BoardView } from '../generated/BoardView';
import { viewOfDiagram } from './diagram';
import { kindOfLetter } from './spots';

/** A view for tests. Each legal move is given as its USI and, after a space, its Japanese name. */
export function sampleView(sfen: string, ...legal: string[]): BoardView {
  const moves = legal.map((line) => {
    const [usi = '', japanese = ''] = line.split(' ');
    const drop = usi[1] === '*' ? (kindOfLetter(usi.charAt(0)) ?? null) : null;
    const [from, to] = [drop ? null : usi.slice(0, 2), usi.slice(2, 4)];
    return { usi, from, drop, to, promote: usi.endsWith('+'), japanese, western: usi };
  });
  return { ...viewOfDiagram(sfen), legal: moves };
}
