// Statically evaluates the simple filters that an Astro site applies to a content collection.
import type { FrontMatterMap } from "../documents/fields";
import { isFalse, isFlagKey } from "../privacy/flags";
import { DATE_KEYS } from "../privacy/frontMatterFlags";
import { failOnUnsupportedRule } from "./engineFolder";
import { expressionAt } from "./scripts";

export interface Script {
  name: string;
  text: string;
}

/** Filters on these keys only group posts, or are already checked under every engine. */
const HARMLESS_KEYS = [
  ...DATE_KEYS,
  "lang",
  "language",
  "locale",
  "tags",
  "category",
  "title",
  "slug",
];
const KEY = /\bdata\??\.(\w+)/g;
const CONDITION =
  /^(!?)(?:\w+\??\.)*data\??\.(\w+)(?:\s*([!=])==?\s*(?:["'](.*)["']|(true|false)))?$/;

/** The filters on one `getCollection` call: its second argument and any `.filter()` callbacks. */
function filtersAt(text: string, end: number): string[] {
  const argument = text[end] === "," ? [expressionAt(text, end + 1)] : [];
  const [following = ""] = text.slice(end, end + 600).split(/getCollection|\n\}/);
  const chained = [...following.matchAll(/\.filter\(/g)].map(({ index, 0: call }) =>
    expressionAt(text, end + index + call.length),
  );
  return [...argument, ...chained];
}

function conditionsOf(filter: string): string[] {
  const body = filter.replace(/^[^=]*=>\s*(\{\s*return\s)?|[;\s}]+$/g, "");
  const inProduction = /^import\.meta\.env\.PROD\s*\?([^:]*):\s*true$/.exec(body)?.[1] ?? body;
  return inProduction.split("&&").map((part) => part.trim());
}

/** Returns a function that names the filter a post fails, among those shared by all queries. */
export function collectionFilter(collection: string, scripts: Script[]) {
  const call = new RegExp(
    `getCollection\\(\\s*["'\`]${collection.replace(/\W/g, "\\$&")}["'\`]\\s*`,
    "g",
  );
  const uses = scripts.flatMap(({ name, text }) =>
    [...text.matchAll(call)].map(({ index, 0: whole }) => ({
      name,
      conditions: filtersAt(text, index + whole.length).flatMap(conditionsOf),
    })),
  );
  const keysOf = (condition: string) => [...condition.matchAll(KEY)].map(([, key = ""]) => key);
  const isShared = (key: string) =>
    !HARMLESS_KEYS.includes(key) &&
    uses.every((use) => use.conditions.flatMap(keysOf).includes(key));
  const { name = "", conditions = [] } = uses[0] ?? {};
  const tests = conditions.flatMap((condition) => {
    const keys = keysOf(condition).filter(isShared);
    const [, not, key, comparison, text, flag] = CONDITION.exec(condition) ?? [];
    if (key && keys[0])
      return [
        { condition, key, isNegated: Boolean(not) || comparison === "!", wanted: text ?? flag },
      ];
    return keys.every(isFlagKey) ? [] : failOnUnsupportedRule(name, condition);
  });
  return (fields: FrontMatterMap) => {
    const failed = tests.find(({ key, isNegated, wanted }) => {
      const value = fields.text(key);
      // A missing value takes the schema's default, which for a flag is nearly always false.
      const holds =
        wanted === undefined
          ? value !== undefined && !isFalse(value)
          : (value ?? "false") === wanted;
      return holds === isNegated;
    });
    return failed && `${name} asks for ${failed.condition}`;
  };
}
