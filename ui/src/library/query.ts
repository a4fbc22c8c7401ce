import type { LibraryQuery } from '../generated/LibraryQuery';
import type { Filters } from './browse.svelte';

/** The first moment of a day on this device's calendar, or of the one so many days later. */
function startOf(day: string, daysLater = 0): number | undefined {
  const date = new Date(`${day}T00:00`);
  const moment = date.setDate(date.getDate() + daysLater);
  return Number.isNaN(moment) ? undefined : moment;
}

export function queryOf(text: string, { firstDay, lastDay, ...rest }: Filters): LibraryQuery {
  return { ...rest, text, since: startOf(firstDay), before: startOf(lastDay, 1) };
}
