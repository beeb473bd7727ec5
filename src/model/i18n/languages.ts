// A site with several languages is published as an edition in each, with its own `Site`.

export interface Language {
  /** A BCP 47 tag. */
  tag: string;
  /** In the language itself. */
  name: string;
  /** Where its pages are, under the site's base: "" for the first language, else "/ko". */
  prefix: string;
}

/** A text of an edition, and the language that it is really in. */
export interface SpokenText {
  text: string;
  language: string;
}

/** The `lang` of each untranslated string in a list, keyed by the string. */
export type Langs = Record<string, string>;

/** The `lang` of a line that is joined from parts. A mix of languages has none. */
export const sharedLang = (langs: (string | undefined)[]) =>
  new Set(langs).size === 1 ? langs[0] : undefined;

export const langIn = (langs: Langs = {}, ...texts: string[]) =>
  sharedLang(texts.map((text) => (Object.hasOwn(langs, text) ? langs[text] : undefined)));

export function tagLineOf({ tags, tagLangs }: { tags: string[]; tagLangs?: Langs }) {
  return { text: tags.join(", "), lang: langIn(tagLangs, ...tags) };
}

/** Pictures, scripts, the API and the owner's public files are shared by all editions. */
const OF_AN_EDITION =
  /^\/(home(\/\w+)?|welcome|bluescreen|portfolio(\/(profile|resume|friends|guestbook|(project|diary|album)(\/[^.#]+)?))?|resume\.(pdf|html)|feed\.xml|contact\.vcf|404\.html)?([#?]|$)/;

/** Puts a language's prefix before a page or a file of its edition. */
export function inEdition(prefix: string | undefined, path: string): string {
  return prefix && OF_AN_EDITION.test(path) ? prefix + path : path;
}

/** An edition's own public address, ending in a slash. */
export function editionUrl({ url, prefix }: { url?: string; prefix?: string }): string | undefined {
  return url && prefix ? `${url}${prefix.slice(1)}/` : url;
}

/** The language whose pages a path under the site's base is among. */
export function languageAt(languages: Language[], path: string): Language | undefined {
  return languages.findLast(({ prefix }) => `${path}/`.startsWith(`${prefix}/`));
}
