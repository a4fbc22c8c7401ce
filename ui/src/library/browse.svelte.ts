import type { LibraryQuery } from '../generated/LibraryQuery';

/** The filters as the player set them. Days are `YYYY-MM-DD`, both included, or empty. */
export interface Filters extends Omit<LibraryQuery, 'text' | 'since' | 'before'> {
  firstDay: string;
  lastDay: string;
}

export const noFilters = (): Filters => ({ firstDay: '', lastDay: '' });

/** Where the player is in the library. It outlasts the screen, so that Back returns there. */
export const browse = $state({
  text: '',
  filters: noFilters(),
  scrolled: 0,
  /** Goes up whenever games have changed, so that the list is fetched again. */
  revision: 0,
});

/** Shows the games that `filters` ask for, from the top. */
export function browseBy(filters: Partial<Filters>): void {
  Object.assign(browse, { text: '', filters: { ...noFilters(), ...filters }, scrolled: 0 });
}
