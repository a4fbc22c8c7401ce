/** What the browser keeps between visits. Where storage is refused, it lasts for this one. */
const thisVisit = new Map<string, string | null>();

export function recall(key: string): string | null {
  if (thisVisit.has(key)) return thisVisit.get(key) ?? null;
  try {
    return localStorage.getItem(`komadai.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null): void {
  thisVisit.set(key, value);
  try {
    if (value === null) localStorage.removeItem(`komadai.${key}`);
    else localStorage.setItem(`komadai.${key}`, value);
  } catch {
    // The game goes on without it.
  }
}
