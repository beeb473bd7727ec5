import { fill } from "./fill";
import type { Plural } from "./words/catalog";

export const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"] as const;

export function fillCount(word: Plural, count: number, language: string): string {
  const form = new Intl.PluralRules(language).select(count);
  const template = typeof word === "string" ? word : (word[form] ?? word.other);
  return fill(template, { count: count.toLocaleString(language) });
}
