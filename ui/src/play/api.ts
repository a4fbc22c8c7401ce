import type { BoardView } from '../generated/BoardView';
import type { NewGame } from '../generated/NewGame';
import type { PlayEvent } from '../generated/PlayEvent';
import type { PlayView } from '../generated/PlayView';
import { call, on, whenListening } from '../shell/backend';

let previous: Promise<unknown> = Promise.resolve();

/** Commands run on a pool of threads. Sending one at a time keeps them in order. */
function inTurn<T>(command: string, args?: Record<string, unknown>): Promise<T> {
  const answer = previous.then(whenListening).then(() => call<T>(command, args));
  previous = answer.catch(() => {});
  return answer;
}

export const openGame = () => inTurn<PlayView>('play_open');
export const suspendGame = () => inTurn<null>('play_suspend');
export const startGame = (choices: NewGame) => inTurn<PlayView>('play_start', { choices });
export const reopenGame = (id: number) => inTurn<PlayView>('play_reopen', { id });
export const playMove = (usi: string) => inTurn<PlayView>('play_move', { usi });
export const undo = () => inTurn<PlayView>('play_undo');
export const resign = () => inTurn<PlayView>('play_resign');
export const playOnToMate = () => inTurn<PlayView>('play_on_to_mate');
export const markAssisted = () => inTurn<PlayView>('play_mark_assisted');
export const lookBack = (ply: number) => inTurn<BoardView>('play_look_back', { ply });
export const suggestedLevel = () => call<number | null>('play_suggested_level');
export const onPlayEvent = (handler: (event: PlayEvent) => void) => on('play', handler);
