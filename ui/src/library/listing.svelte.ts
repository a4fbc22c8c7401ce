import type { LibraryQuery } from '../generated/LibraryQuery';
import type { SavedGame } from '../generated/SavedGame';
import { loadGames, search } from './api';
import { report } from './errors';

/** Runs one job at a time. Of those that come while it is busy, only the latest is run. */
function latestOnly() {
  let isBusy = false;
  let waiting: (() => Promise<void>) | null = null;
  return async (job: () => Promise<void>) => {
    waiting = job;
    if (isBusy) return;
    isBusy = true;
    while (waiting) {
      const next = waiting;
      waiting = null;
      await next().catch(report);
    }
    isBusy = false;
  };
}

/** The ids that a query finds, and the games behind those that are on screen. */
export class Listing {
  /** Null until the first answer. */
  ids = $state.raw<number[] | null>(null);
  games = $state.raw<Record<number, SavedGame | undefined>>({});

  readonly #searches = latestOnly();
  readonly #loads = latestOnly();

  find(query: LibraryQuery): void {
    void this.#searches(async () => {
      this.ids = await search(query);
    });
  }

  show(ids: number[]): void {
    void this.#loads(async () => {
      const games = await loadGames(ids);
      this.games = Object.fromEntries(games.map((game) => [game.id, game]));
    });
  }
}
