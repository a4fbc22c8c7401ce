import type { BoardView } from '../generated/BoardView';
import type { PlayView } from '../generated/PlayView';
import { onAwake } from '../shell/lifecycle';
import { lookBack, onPlayEvent, openGame, suspendGame } from './api';
import { describePlayError, report } from './errors';

/** The game against the computer, for as long as its screen is open. */
export class Game {
  view = $state.raw<PlayView>();
  /** The earlier position that the player is looking at, if any. */
  past = $state.raw<BoardView>();
  /** Why the game cannot go on, until `open` succeeds. */
  trouble = $state<string>();

  /** The clock and the computer run only while somebody is watching: until the result is called. */
  attend(): () => void {
    const stopListening = onPlayEvent((event) => {
      if (event.kind === 'changed') this.show(event.view);
      else this.trouble = describePlayError(event.error);
    });
    const suspend = () => void suspendGame().catch(report);
    const stopWatching = onAwake((awake) => (awake ? void this.open() : suspend()));
    void this.open();
    return () => {
      stopListening();
      stopWatching();
      suspend();
    };
  }

  async open(): Promise<void> {
    await openGame().then(
      (view) => this.show(view),
      (error) => (this.trouble = describePlayError(error)),
    );
  }

  /** Shows what a command answers, or says why it was refused. */
  async follow(command: Promise<PlayView>): Promise<void> {
    await command.then((view) => this.show(view), report);
  }

  show(view: PlayView): void {
    if (this.view && view.revision < this.view.revision) return;
    this.view = view;
    this.past = undefined;
    this.trouble = undefined;
  }

  /** Shows the position after `ply` moves. The last one is the game itself again. */
  async goTo(ply: number): Promise<void> {
    const asked = this.view;
    if (!asked || ply < 0 || (ply >= asked.board.ply && !this.past)) return;
    const board = await lookBack(ply).catch(report);
    if (!board || this.view?.revision !== asked.revision) return;
    this.past = ply < asked.board.ply ? board : undefined;
    this.view = { ...asked, board: { ...asked.board, clocks: board.clocks } };
  }

  step(by: number): Promise<void> {
    return this.goTo(((this.past ?? this.view?.board)?.ply ?? 0) + by);
  }
}
