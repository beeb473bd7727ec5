import { normalizeKey } from "../schema/outline";
import { isFilled, type Pair, pairsOf, type Tree } from "../syntax/tree";

/** A group of keys from another tool. It remembers what was asked for, so the rest can be named. */
export class Fields {
  readonly pairs: Pair[];
  private readonly asked = new Set<Pair>();

  constructor(tree: Tree) {
    this.pairs = pairsOf(tree);
  }

  private named(keys: string[]): Pair[] {
    return keys.flatMap((key) =>
      this.pairs.filter((pair) => normalizeKey(pair.key) === normalizeKey(key)),
    );
  }

  private take(keys: string[], fits: (tree: Tree) => boolean): Tree {
    const found = this.named(keys).filter(({ tree }) => fits(tree));
    for (const pair of found) this.asked.add(pair);
    return found[0]?.tree;
  }

  /** Whether one of the keys is there, even if it is blank. */
  has(...keys: string[]): boolean {
    return this.named(keys).length > 0;
  }

  /** Whether one of the keys has a value, which then counts as read. */
  skip(...keys: string[]): boolean {
    return this.take(keys, isFilled) !== undefined;
  }

  /** The first of the keys that holds text. */
  text(...keys: string[]): string | undefined {
    const tree = this.take(keys, (one) => typeof one === "string");
    return typeof tree === "string" ? tree : undefined;
  }

  group(...keys: string[]): Fields {
    return new Fields(this.take(keys, (tree) => pairsOf(tree).length > 0));
  }

  /** One value counts as a list of one. */
  list(...keys: string[]): Tree[] {
    const tree = this.take(keys, isFilled);
    return (Array.isArray(tree) ? tree.map((item) => item.tree) : [tree]).filter(isFilled);
  }

  groups(...keys: string[]): Fields[] {
    return this.list(...keys).map((tree) => new Fields(tree));
  }

  texts(...keys: string[]): string[] {
    return this.list(...keys).flatMap(sentencesOf);
  }

  /** The filled keys that nothing has asked for. */
  unread(): Pair[] {
    return this.pairs.filter((pair) => !this.asked.has(pair) && isFilled(pair.tree));
  }
}

/** YAML reads the list item `Kernel: wrote a driver` as a group, where a sentence was meant. */
function sentencesOf(tree: Tree): string[] {
  if (typeof tree !== "object") return tree ? [tree] : [];
  if (Array.isArray(tree)) return tree.flatMap((item) => sentencesOf(item.tree));
  return tree.pairs.map((pair) => `${pair.key}: ${sentencesOf(pair.tree).join(", ")}`.trim());
}
