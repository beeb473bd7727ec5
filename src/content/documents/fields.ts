import { normalizeKey } from "../schema/outline";
import { type Pair, pairsOf, type Tree } from "../syntax/tree";

/** Every text in a value, at any depth of lists. */
export function textsIn(tree: Tree): string[] {
  if (typeof tree === "string") return [tree];
  return Array.isArray(tree) ? tree.flatMap((item) => textsIn(item.tree)) : [];
}

/** Front matter, or an engine's configuration. Keys match in any case, with or without `-` and `_`. */
export class Fields {
  private readonly byKey: Map<string, Pair>;

  /** `all` keeps blank and repeated keys. Of those, the last that is filled is read. */
  constructor(readonly all: Pair[] = []) {
    const filled = all.filter(({ tree }) => tree !== undefined);
    this.byKey = new Map(filled.map((pair) => [normalizeKey(pair.key), pair]));
  }

  /** With the other's fields where this has none, but for the named ones. */
  over(other: Fields, except: string[] = []): Fields {
    const isInherited = (key: string) => !except.includes(key) && !this.byKey.has(key);
    return new Fields([
      ...other.all.filter(({ key }) => isInherited(normalizeKey(key))),
      ...this.all,
    ]);
  }

  /** As `over`, but groups that both have are joined too. */
  merged(other: Fields): Fields {
    const own = this.all.map((pair) => {
      const [mine, theirs] = [this.group(pair.key), other.group(pair.key)];
      return mine.all[0] ? { ...pair, tree: { pairs: mine.merged(theirs).all } } : pair;
    });
    return new Fields(own).over(other);
  }

  private pairs(keys: string[]): Pair[] {
    return keys.flatMap((key) => this.byKey.get(normalizeKey(key)) ?? []);
  }

  /** Those of these keys that hold text, in the order asked for. */
  texts(...keys: string[]): { key: string; text: string; line: number }[] {
    return this.pairs(keys).flatMap(({ key, tree, line }) =>
      typeof tree === "string" ? [{ key, text: tree.replace(/\s+/g, " "), line }] : [],
    );
  }

  text(...keys: string[]): string | undefined {
    return this.texts(...keys)[0]?.text;
  }

  /** The texts of these keys, whether each holds one or a list. */
  list(...keys: string[]): string[] {
    return this.pairs(keys).flatMap(({ tree }) => textsIn(tree));
  }

  /** The group at a path of keys. It is empty when there is none. */
  group(key: string, ...inner: string[]): Fields {
    const group = new Fields(pairsOf(this.byKey.get(normalizeKey(key))?.tree));
    return inner.reduce((outer, step) => outer.group(step), group);
  }

  /** The items of these keys. One that is no list is its own only item. */
  items(...keys: string[]): { line: number; text?: string; fields: Fields }[] {
    return this.pairs(keys).flatMap((pair) =>
      (Array.isArray(pair.tree) ? pair.tree : [pair]).map(({ line, tree }) => ({
        line,
        text: typeof tree === "string" ? tree : undefined,
        fields: new Fields(pairsOf(tree)),
      })),
    );
  }

  /** A list, or one text that `separator` splits. */
  split(key: string, separator: RegExp): string[] {
    const text = this.text(key);
    return text === undefined ? this.list(key) : text.split(separator).filter(Boolean);
  }
}
