import { PlainError } from "../../model/build/problems";

/**
 * A parsed file. Every scalar is a trimmed string, as written (3.60 stays "3.60"), and null or
 * blank values are undefined, so JSON and YAML reach the schemas in the same shape.
 */
export type Tree = string | TreeItem[] | { pairs: Pair[] } | undefined;

export interface TreeItem {
  line: number;
  tree: Tree;
}

export interface Pair extends TreeItem {
  key: string;
}

/** Reports a recoverable problem. Parsing continues, so that other problems are listed too. */
export type ReportAtLine = (severity: "error" | "warning", line: number, message: string) => void;

/** A fatal syntax or size error, after which the rest of the file cannot be trusted. */
export class UnreadableError extends PlainError {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export const MAX_DEPTH = 32;
export const MAX_VALUES = 50_000;

/** Both parsers call this for each value, so an oversized file fails before its tree is built. */
export function checkSizeLimits(depth: number, values: number, line: number): void {
  if (depth > MAX_DEPTH) {
    const hint = "Look for a bracket that is never closed.";
    throw new UnreadableError(`Values are nested more than ${MAX_DEPTH} deep. ${hint}`, line);
  }
  if (values > MAX_VALUES) {
    const limit = MAX_VALUES.toLocaleString("en");
    throw new UnreadableError(`The file has more than ${limit} values. Shorten it.`, line);
  }
}

/** HTML cannot carry control characters or lone surrogates, and macOS decomposes Hangul. */
export function normalizeScalar(written: string): string | undefined {
  const text = written
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "\uFFFD")
    .normalize();
  return text.trim() || undefined;
}

export function groupOf(pairs: Pair[], reportAt: ReportAtLine): Tree {
  const byKey = new Map<string, Pair>();
  for (const pair of pairs) {
    const key = normalizeScalar(pair.key) ?? "";
    const first = byKey.get(key);
    if (first === undefined) {
      byKey.set(key, { ...pair, key });
      continue;
    }
    const message = `The key "${key}" appears twice, here and on line ${first.line}. Keep one.`;
    reportAt("error", pair.line, message);
  }
  return { pairs: [...byKey.values()] };
}

/** A mapping's pairs, or [] for any other value. */
export function pairsOf(tree: Tree): Pair[] {
  return typeof tree === "object" && "pairs" in tree ? tree.pairs : [];
}

function childrenOf(tree: Exclude<Tree, string | undefined>): TreeItem[] {
  return Array.isArray(tree) ? tree : tree.pairs;
}

export function isFilled(tree: Tree): boolean {
  if (typeof tree !== "object") return tree !== undefined;
  return childrenOf(tree).some((child) => isFilled(child.tree));
}
