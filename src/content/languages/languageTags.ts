import type { Language } from "../../model/i18n/languages";
import { builtInWordsOf, type Words } from "../../model/i18n/words";

const BUILT_IN: Record<string, Words> = { en: builtInWordsOf("en"), ko: builtInWordsOf("ko") };
const TAG_OF_NAME = new Map([
  ["english", "en"],
  ["korean", "ko"],
  ["한국어", "ko"],
]);

/** Country codes that people mistake for language codes. */
const LANGUAGE_OF_COUNTRY = new Map(
  Object.entries({ kr: "ko", jp: "ja", cn: "zh", vn: "vi", ua: "uk", gr: "el" }),
);

/** A hint to append to a diagnostic, or "". */
export function countryCodeHint(written: string): string {
  const meant = LANGUAGE_OF_COUNTRY.get(written.toLowerCase());
  return meant ? `"${written}" is the country's code. The language is "${meant}".` : "";
}

export function toLanguageTag(written: string): string | undefined {
  const tag = TAG_OF_NAME.get(written.toLowerCase()) ?? written.replace("_", "-");
  const isWellFormed = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag);
  return isWellFormed ? Intl.getCanonicalLocales(tag)[0] : undefined;
}

let englishNames: Intl.DisplayNames | undefined;

export function englishNameOf(tag: string): string | undefined {
  englishNames ??= new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  return englishNames.of(tag);
}

export const isKnownLanguage = (tag: string) => englishNameOf(tag) !== undefined;

export function builtInWords(tag: string): Words | undefined {
  return BUILT_IN[new Intl.Locale(tag).language];
}

export function languagesOf(tags: string[]): Language[] {
  return tags.map((tag, index) => {
    const name = new Intl.DisplayNames([tag, "en"], { type: "language" }).of(tag) ?? tag;
    return {
      tag,
      name: name.replace(/^\p{Ll}/u, (first) => first.toLocaleUpperCase(tag)),
      prefix: index === 0 ? "" : `/${tag.toLowerCase()}`,
    };
  });
}
