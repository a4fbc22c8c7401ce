import type { ReplayEdit } from '../generated/ReplayEdit';
import type { ReplayView } from '../generated/ReplayView';
import { report } from '../library/errors';
import { editLine, loadReplay } from './api';

/** A ply past the end of every line. */
export const END = 2 ** 31;

const AUTOPLAY_MS = 1200;

/** One saved game being stepped through: which of its lines is shown, and how far along. */
export class Replay {
  /** Null until the game has loaded. */
  view = $state.raw<ReplayView | null>(null);
  /** Why it could not be loaded. */
  failure = $state.raw<unknown>(null);
  isPlaying = $state(false);

  /** Commands run one after another, each on the view that the one before it left. */
  #queue: Promise<unknown> = Promise.resolve();
  /** Where the player is heading. Steps add up here while the view is on its way. */
  #wanted: number | null = null;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    readonly id: number,
    firstPly: number | Promise<number> = 0,
  ) {
    this.#queue = Promise.resolve(firstPly)
      .then(async (ply) => (this.view = await loadReplay(id, [], ply)))
      .catch((error: unknown) => (this.failure = error));
  }

  get ply(): number {
    return this.view?.board.ply ?? 0;
  }

  /** The whole line, in USI. */
  get line(): string[] {
    return this.view?.board.moves.map((move) => move.usi) ?? [];
  }

  get length(): number {
    return this.view?.board.moves.length ?? 0;
  }

  /** Whether the line leaves the game's own moves at some point. */
  get isVariation(): boolean {
    return this.length > (this.view?.gamePlies ?? 0);
  }

  goTo(ply: number): void {
    this.pause();
    this.#headFor(ply);
  }

  step(by: number): void {
    this.goTo((this.#wanted ?? this.ply) + by);
  }

  /** Shows the line that begins with `moves`, after `ply` of them. It need not be in the record. */
  show(moves: string[], ply = moves.length): Promise<boolean> {
    this.pause();
    return this.#run(() => loadReplay(this.id, moves, ply));
  }

  /** Plays a move from the position shown. If the line goes on with it, the line stays. */
  play(usi: string): Promise<boolean> {
    const { line, ply } = this;
    return this.show(line[ply] === usi ? line : [...line.slice(0, ply), usi], ply + 1);
  }

  backToGame(): Promise<boolean> {
    return this.show([], Math.min(this.ply, this.view?.gamePlies ?? 0));
  }

  edit(edit: ReplayEdit): Promise<boolean> {
    this.pause();
    return this.#run(() => editLine(this.id, this.line, this.ply, edit));
  }

  refresh(): Promise<boolean> {
    return this.#run(() => loadReplay(this.id, this.line, this.ply));
  }

  toggleAutoplay(): void {
    if (this.isPlaying) return this.pause();
    this.isPlaying = true;
    this.#headFor(this.ply === this.length ? 0 : this.ply + 1);
    this.#timer = setInterval(() => {
      this.#headFor(this.ply + 1);
      if (this.ply + 1 >= this.length) this.pause();
    }, AUTOPLAY_MS);
  }

  pause(): void {
    clearInterval(this.#timer);
    this.isPlaying = false;
  }

  /** However fast the slider is dragged, only one request waits, and it takes the latest ply. */
  #headFor(ply: number): void {
    this.#wanted = Math.max(0, Math.min(ply, this.length));
    void this.#run(async () => {
      const latest = this.#wanted;
      if (latest === null || !this.view) return this.view;
      return await loadReplay(this.id, this.line, latest).finally(() => {
        if (this.#wanted === latest) this.#wanted = null;
      });
    });
  }

  /** False if the command was refused, which the player is told. */
  #run(command: () => Promise<ReplayView | null>): Promise<boolean> {
    const done = this.#queue.then(async () => {
      try {
        this.view = await command();
        return true;
      } catch (error) {
        report(error);
        return false;
      }
    });
    this.#queue = done;
    return done;
  }
}
