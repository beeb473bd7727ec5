// A site with several languages is published as an edition in each, with its own `Site`.

export interface Language {
  /** A BCP 47 tag. */
  tag: string;
  /** The language's own name for itself. */
  name: string;
  /** Its URL prefix under the site's base: "" for the first language, else such as "/ko". */
  prefix: string;
}

/** A string and the language that it is written in, which may not be the edition's. */
export interface LocalizedText {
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

/** Paths that each edition has its own copy of. Images, scripts, the API and public files are shared. */
const PER_EDITION_PATH =
  /^\/(home(\/\w+)?|welcome|bluescreen|portfolio(\/([^/.#?]+|(project|diary|album)\/[^.#]+))?|resume\.(pdf|html)|feed\.xml|contact\.vcf|404\.html)?([#?]|$)/;

/** Adds a language's URL prefix to a path, unless all editions share that path. */
export function inEdition(prefix: string | undefined, path: string): string {
  return prefix && PER_EDITION_PATH.test(path) ? prefix + path : path;
}

/** An edition's public URL, ending in a slash. */
export function editionUrl({ url, prefix }: { url?: string; prefix?: string }): string | undefined {
  return url && prefix ? `${url}${prefix.slice(1)}/` : url;
}

/** The language of a URL path under the site's base: `/ko/home` gives `ko`. */
export function languageAt(languages: Language[], path: string): Language | undefined {
  return languages.findLast(({ prefix }) => `${path}/`.startsWith(`${prefix}/`));
}
