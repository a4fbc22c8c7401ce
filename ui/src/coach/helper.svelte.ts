import type { Explanation } from '../generated/Explanation';
import type { PlayView } from '../generated/PlayView';
import type { Threats } from '../generated/Threats';
import { markAssisted } from '../play/api';
import { loadSettings, saveSetting } from '../shell/backend';
import type { Arrow, Highlight } from '../table';
import { askHint, askThreats, askWarning } from './api';
import { report } from './errors';
import { Study } from './study.svelte';

/** These keys are stored, so they are never renamed. */
type Aid = 'coachOverlay' | 'coachWarns';

export interface Sitting {
  readonly view: PlayView;
  /** Shows what a command of the game answers. */
  follow(command: Promise<PlayView>): Promise<void>;
  play(usi: string): Promise<void>;
}

/** The coach at the side of a game against the computer. */
export class Helper {
  aids = $state<Record<Aid, boolean>>({ coachOverlay: false, coachWarns: false });
  hint = $state.raw<Explanation>();
  /** Whether the hint shows its move, or only the piece. */
  isHintOpen = $state(false);
  warning = $state.raw<Explanation>();
  isThinking = $state(false);
  /** One of the coach's lines, while it is on the board in place of the game. */
  readonly preview = new Study();

  #threats = $state.raw<Threats>();
  readonly #sitting: Sitting;
  /** Changes whenever what the coach has said no longer applies. */
  readonly #moment: string;

  /** Call while a component is being set up. */
  constructor(sitting: Sitting) {
    this.#sitting = sitting;
    const { id, board } = $derived(sitting.view);
    this.#moment = $derived(`${id} ${board.ply} ${board.sfen} ${board.outcome?.reason}`);

    void loadSettings().then(({ coachOverlay, coachWarns }) => {
      this.aids = { coachOverlay: coachOverlay === true, coachWarns: coachWarns === true };
    }, report);
    $effect(() => {
      void this.#moment;
      this.dismiss();
    });
    $effect(() => {
      this.#threats = undefined;
      if (this.aids.coachOverlay && this.canAdvise) void this.#showThreats();
    });
  }

  get canAdvise(): boolean {
    const { board, player } = this.#sitting.view;
    return board.turn === player && !board.outcome;
  }

  get arrows(): Arrow[] {
    if (this.preview.view) return [];
    if (this.warning) return [{ usi: this.warning.usi, tone: 'bad' }];
    return this.hint && this.isHintOpen ? [{ usi: this.hint.usi, tone: 'hint' }] : [];
  }

  get highlights(): Highlight[] {
    if (this.preview.view) return [];
    const { board, player } = this.#sitting.view;
    const hinted = board.legal.find((move) => move.usi === this.hint?.usi);
    const { attacked = [], loose = [], targets = [] } = this.#threats ?? {};
    return [
      ...attacked.map((square): Highlight => ({ square, tone: 'bad', shape: 'dot' })),
      ...loose.map((square): Highlight => ({ square, tone: 'bad' })),
      ...targets.map((square): Highlight => ({ square, tone: 'good' })),
      ...(hinted
        ? [{ square: hinted.from ?? `${player}-${hinted.usi[0]}`, tone: 'hint' as const }]
        : []),
    ];
  }

  setAid(aid: Aid, isOn: boolean): void {
    this.aids[aid] = isOn;
    saveSetting(aid, isOn).catch(report);
  }

  async askForHint(): Promise<void> {
    const { id, player } = this.#sitting.view;
    this.dismiss();
    this.hint = await this.#consult(askHint(id, player));
    if (this.hint) await this.#markGame();
  }

  /** Plays the move, unless it is a blunder that the player wants to be warned of. */
  async play(usi: string): Promise<void> {
    const { id, player, board } = this.#sitting.view;
    const moment = this.#moment;
    if (this.aids.coachWarns && board.legal.some((move) => move.usi === usi)) {
      this.dismiss();
      await this.#markGame();
      this.warning = (await this.#consult(askWarning(id, usi, player))) ?? undefined;
    }
    if (!this.warning && moment === this.#moment) await this.#sitting.play(usi);
  }

  async playAnyway(): Promise<void> {
    const usi = this.warning?.usi;
    this.dismiss();
    if (usi) await this.#sitting.play(usi);
  }

  dismiss(): void {
    this.hint = this.warning = undefined;
    this.isHintOpen = false;
    this.preview.clear();
  }

  async #showThreats(): Promise<void> {
    const { board, player } = this.#sitting.view;
    const moment = this.#moment;
    const threats = await askThreats(board.sfen, player).catch(report);
    if (!threats || moment !== this.#moment || !this.aids.coachOverlay) return;
    this.#threats = threats;
    await this.#markGame();
  }

  /** The answer, unless the game has moved on meanwhile. */
  async #consult<T>(question: Promise<T>): Promise<T | undefined> {
    const moment = this.#moment;
    this.isThinking = true;
    const answer = await question.catch(report);
    this.isThinking = false;
    return moment === this.#moment ? answer : undefined;
  }

  async #markGame(): Promise<void> {
    if (!this.#sitting.view.assisted) await this.#sitting.follow(markAssisted());
  }
}
