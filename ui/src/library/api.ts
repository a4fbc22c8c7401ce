import type { GameExport } from '../generated/GameExport';
import type { LibraryEvent } from '../generated/LibraryEvent';
import type { LibraryQuery } from '../generated/LibraryQuery';
import type { LibraryTally } from '../generated/LibraryTally';
import type { RecordFormat } from '../generated/RecordFormat';
import type { SavedGame } from '../generated/SavedGame';
import { call, on } from '../shell/backend';

/** The ids of every game that matches, latest first. */
export const search = (query: LibraryQuery) => call<number[]>('library_search', { query });
export const loadGames = (ids: number[]) => call<SavedGame[]>('library_games', { ids });
export const loadSummary = () => call<LibraryTally[]>('library_summary');

export const star = (id: number, starred: boolean) => call<null>('library_star', { id, starred });
export const deleteGame = (id: number) => call<null>('library_delete', { id });
export const undeleteGame = (id: number) => call<null>('library_undelete', { id });

// However an import begins, its progress and its report come as events.
export const importText = (text: string) => call<null>('library_import_text', { text });
export const importFiles = () => call<null>('library_import_files');
export const importFolder = () => call<null>('library_import_folder');
export const cancelImport = () => call<null>('library_cancel_import');
export const salvage = (number: number) => call<number>('library_salvage', { number });
export const onLibraryEvent = (handler: (event: LibraryEvent) => void) => on('library', handler);

/** `shown` leads to the position that SFEN and BOD take. Without it they take the last one. */
export const exportGame = (id: number, format: RecordFormat, shown?: string[]) =>
  call<GameExport>('library_export', { id, format, shown });
/** False if the player chose no file. */
export const saveGame = (id: number, format: RecordFormat, shown?: string[]) =>
  call<boolean>('library_save', { id, format, shown });
/** How many games were saved, or null if the player chose no file. */
export const backUp = () => call<number | null>('library_back_up');
