/**
 * Gives each open dialog an entry in the history, so that a phone's back button closes it.
 *
 * A dialog that closes by itself leaves its entry behind, because `history.back()` takes effect
 * later and would undo a navigation that follows at once. The next dialog reuses the spent entry,
 * and the back button steps over it.
 */

const open: (() => void)[] = [];
let last = { depth: 0, address: '' };

function currentEntry() {
  const state = history.state as { dialogs?: number } | null;
  return { depth: state?.dialogs ?? 0, address: location.href };
}

function onHistoryStep() {
  const entry = currentEntry();
  const leftDialogEntry = entry.address === last.address && entry.depth < last.depth;
  last = entry;
  const dismissed = open.slice(entry.depth).reverse();
  for (const close of dismissed) close();
  if (leftDialogEntry && dismissed.length === 0) history.back();
}

/** Calls `close` when the player goes back. Returns the function that withdraws the request. */
export function closeOnBack(close: () => void): () => void {
  addEventListener('popstate', onHistoryStep);
  open.push(close);
  if (currentEntry().depth < open.length) {
    history.pushState({ ...history.state, dialogs: open.length }, '');
  }
  last = currentEntry();
  return () => void open.splice(open.indexOf(close), 1);
}
