import type { LibraryError } from '../generated/LibraryError';
import type { RecordFault } from '../generated/RecordFault';
import { refusals } from '../i18n';
import { toast } from '../kit';
import { describeError } from '../shell/errors';
import { errorWords as words } from './errorWords';

function describeFault(fault: RecordFault): string {
  if (fault.code === 'illegal') return words.illegal(fault.name, refusals[fault.refusal]);
  // Each code's sentence takes that code's own fields, which the compiler cannot match up.
  return (words.faults[fault.code] as (details: RecordFault) => string)(fault);
}

export function describeLibraryError(caught: unknown): string {
  const error = caught as LibraryError;
  switch (error.code) {
    case 'bad_record': {
      const isWhole = error.fault.code === 'not_a_record' || error.line === null;
      return (isWhole ? '' : words.place(error.line ?? 0, error.ply)) + describeFault(error.fault);
    }
    case 'refused':
      return refusals[error.refusal];
    case 'store':
      return describeError(error.cause);
    case 'file':
      return words.file(error.detail);
    case 'damaged_backup':
      return words.damagedBackup(error.line);
    default:
      return words.plain[error.code] ?? describeError(caught);
  }
}

export function report(error: unknown): void {
  toast(describeLibraryError(error), { tone: 'error' });
}
