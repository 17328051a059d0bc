/** Each feature keeps its wording in one file, in English and German. The compiler checks that none is missing. */

export type Language = "en" | "de";
/** A pair is the singular and the plural, chosen by the value `count`. */
type Phrase = string | readonly [one: string, other: string];
export type Values = Record<string, string | number>;
export type Translate<Key extends string> = (key: Key, values?: Values) => string;
export type Strings<Key extends string> = (language: Language) => Translate<Key>;

export function languageOf(tag: string): Language {
  return /^(de|gsw)\b/.test(tag) ? "de" : "en";
}

/** For the card picker and the editors, which are given no `hass`. */
export function pageLanguage(): Language {
  return languageOf(document.documentElement.lang);
}

export function defineStrings<Key extends string>(
  en: Record<Key, Phrase>,
  de: Record<NoInfer<Key>, Phrase>,
): Strings<Key> {
  return (language) =>
    (key, values = {}) => {
      const phrase = { en, de }[language][key];
      const text = typeof phrase === "string" ? phrase : phrase[values.count === 1 ? 0 : 1];
      return text.replace(/\{(\w+)\}/g, (_, name: string) => values[name]?.toLocaleString(language) ?? "");
    };
}
