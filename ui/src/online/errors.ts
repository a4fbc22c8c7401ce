import type { OnlineError } from '../generated/OnlineError';
import { toast } from '../kit';
import { describeError } from '../shell/errors';
import { describeRefusal } from './table/describe';
import { words } from './words';

export function describeOnlineError(caught: unknown): string {
  const error = caught as OnlineError;
  switch (error.code) {
    case 'refused':
      return describeRefusal(error.refusal);
    case 'store':
      return describeError(error.cause);
    case 'unreachable':
      return words.unreachable(error.detail);
    case 'cannot_host':
      return words.cannotHost(error.detail);
    default:
      return words.errors[error.code] ?? describeError(caught);
  }
}

export function report(error: unknown): void {
  toast(describeOnlineError(error), { tone: 'error' });
}
