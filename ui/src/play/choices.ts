import type { NewGame } from '../generated/NewGame';
import type { PlayView } from '../generated/PlayView';

/** The choices that made a game. */
export function choicesOf({ player, level, start, board }: PlayView): NewGame {
  return { side: player, level, start, timeControl: board.clocks?.control ?? null };
}

/** The same game again. After an even game, the other side moves first. */
export function rematchOf(view: PlayView): NewGame {
  const choices = choicesOf(view);
  if (view.start.kind !== 'even') return choices;
  return { ...choices, side: view.player === 'black' ? 'white' : 'black' };
}
