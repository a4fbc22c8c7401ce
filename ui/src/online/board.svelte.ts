import type { BoardAction } from '../generated/BoardAction';
import type { BoardPlace } from '../generated/BoardPlace';
import type { BoardView } from '../generated/BoardView';
import type { OnlineView } from '../generated/OnlineView';
import { whenListening } from '../shell/backend';
import { act, closeBoard, lookBack, onOnlineEvent, openBoard } from './api';
import { describeOnlineError, report } from './errors';
import { isSamePlace } from './places';

/** An online board, for as long as its screen is open. */
export class OpenBoard {
  online = $state.raw<OnlineView>();
  /** The earlier position that the player is looking at, if any. */
  past = $state.raw<BoardView>();
  /** Why the board could not be opened. */
  trouble = $state<string>();

  #opened = Promise.resolve(false);

  constructor(readonly place: BoardPlace) {}

  /** Follows the board until the result is called. */
  attend(): () => void {
    const stopListening = onOnlineEvent((event) => {
      if (event.kind === 'board' && isSamePlace(event.view.place, this.place))
        this.#show(event.view);
    });
    this.open();
    return () => {
      stopListening();
      void this.#opened.then((isOpen) => (isOpen ? closeBoard(this.place) : null));
    };
  }

  open(): void {
    this.trouble = undefined;
    this.#opened = this.#opened.then((isOpen) => isOpen || this.#tryToOpen());
  }

  async act(action: BoardAction): Promise<void> {
    await act(this.place, action).then((view) => this.#show(view), report);
  }

  /** Shows the position after `ply` moves. The last one is the game itself again. */
  async goTo(ply: number): Promise<void> {
    const asked = this.online;
    if (!asked || ply < 0) return;
    const view = await lookBack(this.place, ply).catch(report);
    // Even the last position is shown from this view, as its clocks are the freshest.
    if (view && this.online === asked) this.past = view;
  }

  step(by: number): Promise<void> {
    return this.goTo(((this.past ?? this.online?.view)?.ply ?? 0) + by);
  }

  async #tryToOpen(): Promise<boolean> {
    try {
      await whenListening();
      this.#show(await openBoard(this.place));
      return true;
    } catch (error) {
      this.trouble = describeOnlineError(error);
      return false;
    }
  }

  /** News always brings the player back to the game: a clock may have started. */
  #show(view: OnlineView): void {
    if (this.online && view.revision < this.online.revision) return;
    this.online = view;
    this.past = undefined;
  }
}
