import { onCoachEvent } from '../coach/api';
import { describeCoachError } from '../coach/errors';
import type { CoachLine } from '../generated/CoachLine';
import type { EngineLine } from '../generated/EngineLine';
import { analyse, stopAnalysis } from './api';

let tickets = 0;

/** What the engine thinks of one position at a time. */
export class LiveEngine {
  lines = $state.raw<EngineLine[]>([]);
  depth = $state(0);
  /** Why it will not think. */
  trouble = $state<string>();

  /** Searches the end of `line` until the result is called. */
  follow(line: CoachLine): () => void {
    const ticket = ++tickets;
    const stopListening = onCoachEvent((event) => {
      if (event.kind !== 'analysed' || event.ticket !== ticket) return;
      [this.lines, this.depth] = [event.lines, event.depth];
    });
    analyse(line, ticket).then(
      () => (this.trouble = undefined),
      (error) => (this.trouble = describeCoachError(error)),
    );
    return () => {
      stopListening();
      this.lines = [];
      void stopAnalysis();
    };
  }
}
