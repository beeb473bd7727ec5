import { fill } from "./fill";
import type { Plural } from "./words/catalog";

export const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"] as const;

export function fillCount(plural: Plural, count: number, language: string): string {
  const form = new Intl.PluralRules(language).select(count);
  const template = typeof plural === "string" ? plural : (plural[form] ?? plural.other);
  return fill(template, { count: count.toLocaleString(language) });
}
