import type { CoachEvent } from '../generated/CoachEvent';
import type { ReviewView } from '../generated/ReviewView';
import type { SavedGame } from '../generated/SavedGame';
import { call } from '../shell/backend';
import { cancelReview, loadReview, onCoachEvent, startReview } from './api';
import { describeCoachError } from './errors';

/** A saved game's review: the stored one, or else one that is made while the player watches. */
export class Reviewing {
  game = $state.raw<SavedGame>();
  review = $state.raw<ReviewView>();
  /** Why the game could not be opened. */
  failure = $state.raw<unknown>();
  /** Why the review stopped. */
  trouble = $state<string>();
  /** From 0 to 1 while it runs. */
  progress = $state<number>();
  /** Sente's chances by ply, as far as they are known. */
  sketch = $state<(number | undefined)[]>([]);

  constructor(readonly id: number) {}

  /** Runs until the result is called. */
  attend(): () => void {
    let isWanted = true;
    const stopListening = onCoachEvent((event) => this.#hear(event));
    void this.load().then(() => {
      if (isWanted && this.review && !this.review.report) void this.start();
    });
    return () => {
      isWanted = false;
      stopListening();
      this.cancel();
    };
  }

  async load(): Promise<void> {
    try {
      [this.game] = await call<SavedGame[]>('library_games', { ids: [this.id] });
      this.review = await loadReview(this.id, this.game?.player ?? null);
    } catch (error) {
      this.failure = error;
    }
  }

  async start(): Promise<void> {
    this.trouble = undefined;
    this.progress = 0;
    await startReview(this.id).catch((error: unknown) => this.#stop(error));
  }

  cancel(): void {
    this.progress = undefined;
    void cancelReview();
  }

  #stop(error: unknown): void {
    this.progress = undefined;
    this.trouble = describeCoachError(error);
  }

  #hear(event: CoachEvent): void {
    if (event.kind === 'analysed' || event.game !== this.id) return;
    if (event.kind === 'reviewed') void this.load();
    else if (event.kind === 'review_failed') this.#stop(event.error);
    else if (this.progress !== undefined) {
      this.progress = Math.max(this.progress, event.done);
      this.sketch[event.ply] = event.winRate;
    }
  }
}
