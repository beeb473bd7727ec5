import { memoizeText } from "../../model/memoize";
import { normalizeKey } from "../schema/jsonSchema";
import { type Pair, pairsOf, type Tree } from "../syntax/tree";

export function flattenStrings(tree: Tree): string[] {
  if (typeof tree === "string") return [tree];
  return Array.isArray(tree) ? tree.flatMap((item) => flattenStrings(item.tree)) : [];
}

/** Each document is asked for the same hundred keys. */
const lookupKey = memoizeText(normalizeKey);

/** Front matter or engine configuration. Key lookup ignores case, `-` and `_`. */
export class FrontMatterMap {
  private readonly byKey: Map<string, Pair>;

  /** `all` keeps blank and duplicate keys. Lookups return the last non-blank value. */
  constructor(readonly all: Pair[] = []) {
    const filled = all.filter(({ tree }) => tree !== undefined);
    this.byKey = new Map(filled.map((pair) => [lookupKey(pair.key), pair]));
  }

  /** Fills in missing keys from `other`, apart from the (normalized) keys in `except`. */
  withDefaults(other: FrontMatterMap, except: string[] = []): FrontMatterMap {
    const isInherited = (key: string) => !except.includes(key) && !this.byKey.has(key);
    return new FrontMatterMap([
      ...other.all.filter(({ key }) => isInherited(normalizeKey(key))),
      ...this.all,
    ]);
  }

  /** Like `withDefaults`, but also merges nested mappings. */
  deepMerge(other: FrontMatterMap): FrontMatterMap {
    const own = this.all.map((pair) => {
      const [mine, theirs] = [this.group(pair.key), other.group(pair.key)];
      return mine.all[0] ? { ...pair, tree: { pairs: mine.deepMerge(theirs).all } } : pair;
    });
    return new FrontMatterMap(own).withDefaults(other);
  }

  has(key: string): boolean {
    return this.byKey.has(lookupKey(key));
  }

  private pairs(keys: string[]): Pair[] {
    if (this.byKey.size === 0) return [];
    return keys.map((key) => this.byKey.get(lookupKey(key))).filter((pair) => pair !== undefined);
  }

  /** The string values of these keys, in argument order, with whitespace collapsed. */
  texts(...keys: string[]): { key: string; text: string; line: number }[] {
    return this.pairs(keys).flatMap(({ key, tree, line }) =>
      typeof tree === "string" ? [{ key, text: tree.replace(/\s+/g, " "), line }] : [],
    );
  }

  text(...keys: string[]): string | undefined {
    return this.texts(...keys)[0]?.text;
  }

  /** All strings under these keys, whether each key holds one string or a list. */
  list(...keys: string[]): string[] {
    return this.pairs(keys).flatMap(({ tree }) => flattenStrings(tree));
  }

  /** The nested mapping at a key path, or an empty one. */
  group(key: string, ...inner: string[]): FrontMatterMap {
    const group = new FrontMatterMap(pairsOf(this.byKey.get(lookupKey(key))?.tree));
    return inner.reduce((outer, name) => outer.group(name), group);
  }

  /** The list items under these keys. A value that is not a list counts as one item. */
  items(...keys: string[]): { line: number; text?: string; fields: FrontMatterMap }[] {
    return this.pairs(keys).flatMap((pair) =>
      (Array.isArray(pair.tree) ? pair.tree : [pair]).map(({ line, tree }) => ({
        line,
        text: typeof tree === "string" ? tree : undefined,
        fields: new FrontMatterMap(pairsOf(tree)),
      })),
    );
  }

  /** A key's list, or its string split at `separator`. */
  split(key: string, separator: RegExp): string[] {
    const text = this.text(key);
    return text === undefined ? this.list(key) : text.split(separator).filter(Boolean);
  }
}
