import type { ImportReport } from '../generated/ImportReport';
import type { LibraryEvent } from '../generated/LibraryEvent';
import { toast } from '../kit';
import { navigate } from '../shell/router.svelte';
import { browse } from './browse.svelte';
import { importWords } from './importWords';

type Progress = Extract<LibraryEvent, { kind: 'importing' }>;

/** The import that is running, or the report of those that the player has not yet dismissed. */
class Imports {
  progress = $state.raw<Progress | null>(null);
  report = $state.raw<ImportReport | null>(null);

  hear(event: LibraryEvent): void {
    if (event.kind === 'importing') {
      this.progress = event;
      return;
    }
    this.progress = null;
    browse.revision += 1;

    const report = this.report ? joined(this.report, event.report) : event.report;
    const isOneGame = report.added + report.known === 1 && !report.failed && !report.cancelled;
    if (!isOneGame) {
      this.report = report;
      return;
    }
    if (report.known) toast(importWords.alreadyHere);
    navigate(`/replay/${report.firstGame}`);
  }
}

function joined(earlier: ImportReport, later: ImportReport): ImportReport {
  return {
    added: earlier.added + later.added,
    known: earlier.known + later.known,
    failed: earlier.failed + later.failed,
    failures: [...earlier.failures, ...later.failures],
    firstGame: earlier.firstGame ?? later.firstGame,
    cancelled: later.cancelled,
  };
}

export const imports = new Imports();
