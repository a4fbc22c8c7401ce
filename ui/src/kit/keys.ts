/** Whether a key press is free to be a shortcut: not text being typed, and not in a dialog. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.isComposing) return false;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const typing = 'textarea, select, input:not([type=radio], [type=checkbox]), dialog';
  return !(event.target instanceof Element && event.target.closest(typing));
}
