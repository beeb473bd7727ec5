import { normalizeKey } from "../schema/jsonSchema";
import { isFilled, type Pair, pairsOf, type Tree } from "./tree";

/** A mapping from another tool's file. Tracks which keys were read, so the rest can be reported. */
export class FieldMap {
  readonly pairs: Pair[];
  private readonly readPairs = new Set<Pair>();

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
    for (const pair of found) this.readPairs.add(pair);
    return found[0]?.tree;
  }

  /** Whether any of the keys is present, even if blank. */
  has(...keys: string[]): boolean {
    return this.named(keys).length > 0;
  }

  /** Marks the keys as read, and returns whether any has a value. */
  skip(...keys: string[]): boolean {
    return this.take(keys, isFilled) !== undefined;
  }

  /** The value of the first key that holds a string. */
  text(...keys: string[]): string | undefined {
    const tree = this.take(keys, (one) => typeof one === "string");
    return typeof tree === "string" ? tree : undefined;
  }

  group(...keys: string[]): FieldMap {
    return new FieldMap(this.take(keys, (tree) => pairsOf(tree).length > 0));
  }

  /** A single value counts as a list of one. */
  list(...keys: string[]): Tree[] {
    const tree = this.take(keys, isFilled);
    return (Array.isArray(tree) ? tree.map((item) => item.tree) : [tree]).filter(isFilled);
  }

  groups(...keys: string[]): FieldMap[] {
    return this.list(...keys).map((tree) => new FieldMap(tree));
  }

  texts(...keys: string[]): string[] {
    return this.list(...keys).flatMap(sentencesOf);
  }

  /** The non-empty keys that were never read. */
  unread(): Pair[] {
    return this.pairs.filter((pair) => !this.readPairs.has(pair) && isFilled(pair.tree));
  }
}

/** YAML parses the list item `Kernel: wrote a driver` as a mapping. Rejoin it as a sentence. */
function sentencesOf(tree: Tree): string[] {
  if (typeof tree !== "object") return tree ? [tree] : [];
  if (Array.isArray(tree)) return tree.flatMap((item) => sentencesOf(item.tree));
  return tree.pairs.map((pair) => `${pair.key}: ${sentencesOf(pair.tree).join(", ")}`.trim());
}
