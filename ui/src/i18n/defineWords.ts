import { language } from './language.svelte';

/** The same keys and parameters as `Words`, with any wording. */
type Translation<Words> = Words extends string
  ? string
  : Words extends (...values: infer Values) => infer Result
    ? (...values: Values) => Translation<Result>
    : { readonly [Key in keyof Words]: Translation<Words[Key]> };

/**
 * Joins a feature's English and Japanese words. The result reads like either object, and follows
 * the language on screen. A word that the Japanese lacks is a type error.
 */
export function defineWords<Words extends object>(
  en: Words,
  ja: NoInfer<Translation<Words>>,
): Translation<Words> {
  const words = {};
  for (const key of Object.keys(en)) {
    const get = () => Reflect.get(language() === 'ja' ? (ja as object) : en, key);
    Object.defineProperty(words, key, { get, enumerable: true });
  }
  return words as Translation<Words>;
}
