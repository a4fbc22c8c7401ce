/** What can be done to a game, from the list or from its replay. */
import { common } from '../i18n';
import { toast } from '../kit';
import { deleteGame, star, undeleteGame } from './api';
import { browse } from './browse.svelte';
import { report } from './errors';
import { words } from './words';

/** Runs a change, then has the list fetched again. False if it failed, which the player is told. */
async function change(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    browse.revision += 1;
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

export const setStarred = (id: number, starred: boolean) => change(star(id, starred));

export async function deleteWithUndo(id: number): Promise<boolean> {
  const isDeleted = await change(deleteGame(id));
  const action = { label: words.undo, run: () => void change(undeleteGame(id)) };
  if (isDeleted) toast(words.deleted, { action });
  return isDeleted;
}

/** Call it straight from a press: web views let only that write to the clipboard. */
export function copy(text: string): void {
  navigator.clipboard.writeText(text).then(() => toast(common.copied), report);
}
