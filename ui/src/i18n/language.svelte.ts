export type Language = 'en' | 'ja';

let current = $state<Language>('en');

/** The language on screen, as a tag that `Intl` accepts. Reading it is reactive. */
export const language = () => current;

export function setLanguage(chosen: Language) {
  current = chosen;
}

/** The first of the system's languages that Komadai speaks, or else English. */
export function pickLanguage(tags: readonly string[]): Language {
  const primary = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return primary.find((tag) => tag === 'en' || tag === 'ja') ?? 'en';
}
