import { type Langs, type LocalizedText, sharedLang } from "../../model/i18n/languages";
import { type Edition, isMultilingual } from "./edition";

/** The `lang` for strings as the owner wrote them. Undefined for the edition's language, or a mix. */
export type LangOf = (...written: (string | undefined)[]) => string | undefined;

export const hasLetters = (text = "") => /\p{L}/u.test(text);

/** Looks up a string's language by exact match. The edition's own language wins a tie. */
export function languageLookup(edition: Edition) {
  const known = new Map<string | undefined, string>();
  function recordLanguages(texts: LocalizedText[]): void {
    for (const { text, language } of isMultilingual(edition) ? texts : [])
      if (known.get(text) !== edition.language) known.set(text, language);
  }
  const langOf: LangOf = (...written) => {
    const lang = sharedLang(written.filter(hasLetters).map((text) => known.get(text)));
    return lang === edition.language ? undefined : lang;
  };
  return { recordLanguages, langOf };
}

/** Undefined if no key has a `lang`, so that translated content adds nothing to a page's data. */
export function langsOf(keys: string[], langOf: (key: string) => string | undefined) {
  const entries = keys.map((key) => [key, langOf(key)]).filter(([, lang]) => lang);
  return entries.length > 0 ? (Object.fromEntries(entries) as Langs) : undefined;
}

export const fieldLangs = (fields: Record<string, string | undefined>, langOf: LangOf) =>
  langsOf(Object.keys(fields), (key) => langOf(fields[key]));
