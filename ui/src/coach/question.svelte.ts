import type { CoachLine } from '../generated/CoachLine';
import type { Color } from '../generated/Color';
import type { Explanation } from '../generated/Explanation';
import { askWhy } from './api';
import { report } from './errors';

/** "Why?", asked of one move at a time. */
export class Question {
  answer = $state.raw<{ name: string; explanation: Explanation }>();
  isThinking = $state(false);

  #asked = 0;

  /** Asks about the last move of `line`. */
  async ask(line: CoachLine, name: string, reader: Color | null = null): Promise<void> {
    this.forget();
    const asked = this.#asked;
    this.isThinking = true;
    const explanation = await askWhy(line, reader).catch(report);
    if (asked !== this.#asked) return;
    this.isThinking = false;
    this.answer = explanation && { name, explanation };
  }

  forget(): void {
    this.#asked++;
    this.isThinking = false;
    this.answer = undefined;
  }
}
