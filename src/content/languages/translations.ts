// Resolves values that are written as { en: …, ko: … }.
import { groupBy } from "../../model/pages/paging";
import { isFilled, type Pair, pairsOf, type Tree } from "../syntax/tree";
import type { Edition } from "./edition";
import { countryCodeHint, isKnownLanguage } from "./languageTags";

export interface Translation extends Pair {
  /** The chosen language, spelled as the site's tag if the site lists it. */
  language: string;
  /** The value's translations into languages that the site does not list. */
  unused: Pair[];
}

const tagOf = (key: string) => key.replaceAll("_", "-").toLowerCase();
const rootOf = (tag: string) => tagOf(tag).replace(/-.*/, "");

/** A three-letter key counts only if the site lists it, since many ordinary keys have three. */
export function isLanguageKey(key: string, languages: string[]): boolean {
  if (languages.some((tag) => tagOf(tag) === tagOf(key)) || countryCodeHint(key)) return true;
  return /^[a-z]{2}([-_][a-z]{4})?([-_][a-z]{2})?$/i.test(key) && isKnownLanguage(key.slice(0, 2));
}

export const namesSiteLanguage = (tree: Tree, { languages }: Edition) =>
  pairsOf(tree).some(({ key }) => languages.some((tag) => rootOf(tag) === rootOf(key)));

/** Picks the edition's language, else the site's first, else English, else the first one written. */
export function translationIn(
  tree: Tree,
  { language, languages }: Edition,
): Translation | undefined {
  const pairs = pairsOf(tree);
  if (!pairs.every(({ key }) => isLanguageKey(key, languages))) return undefined;
  const filled = pairs.filter((pair) => isFilled(pair.tree));
  // "pt" may stand for pt-BR, but not on a site that has both.
  const spare = filled.filter(({ key }) => !languages.some((tag) => tagOf(tag) === tagOf(key)));
  const find = (tag: string) =>
    filled.find(({ key }) => tagOf(key) === tagOf(tag)) ??
    spare.find(({ key }) => tagOf(key).startsWith(`${tagOf(tag)}-`)) ??
    spare.find(({ key }) => rootOf(key) === rootOf(tag));
  const chosen = [language, languages[0], "en"].find(find);
  const pair = chosen ? find(chosen) : filled[0];
  const unused = spare.filter(({ key }) => !languages.some((tag) => rootOf(tag) === rootOf(key)));
  return pair && { ...pair, language: chosen ?? tagOf(pair.key), unused };
}

/** Turns `{ a: x, de: { a: y } }`, which mixes plain keys with languages, into `{ a: { en: x, de: y } }`. */
export function translationsByKey(tree: Tree, { languages }: Edition): Tree {
  const isLanguage = ({ key, tree }: Pair) =>
    isLanguageKey(key, languages) && pairsOf(tree).length > 0;
  const pairs = pairsOf(tree);
  if (pairs.every(isLanguage) || !pairs.some(isLanguage)) return tree;
  const localized = pairs.flatMap((pair) =>
    isLanguage(pair)
      ? pairsOf(pair.tree).map((inner) => ({ ...inner, language: pair.key }))
      : [{ ...pair, language: languages[0] }],
  );
  const byKey = [...groupBy(localized, ({ key }) => [key])].map(([key, all]) => ({
    key,
    line: all[0]?.line ?? 0,
    tree: { pairs: all.map(({ language, line, tree }) => ({ key: language, line, tree })) },
  }));
  return { pairs: byKey };
}
