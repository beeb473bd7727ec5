// Decides whether a resume key or string is meant to hide its entry.
import { distance } from "fastest-levenshtein";
import { type Pair, pairsOf, type Tree } from "../syntax/tree";
import { MARKDOWN_CODE } from "./comments";
import {
  hidingFlag,
  isFalse,
  isFlagKey,
  isTrue,
  isTypoOf,
  keyMatcher,
  lettersIn,
  pairInLine,
} from "./flags";

/** "only" means a mistyped `only` key, which limits an entry to the site or the PDF. */
export type Verdict = "hides" | "mayHide" | "only";

/** These may describe the work, as in an archived project or a draft standard. */
const DESCRIPTIVE = ["status", "state"];
const matchArchived = keyMatcher(["archived", "isArchived"]);
const PDF_OR_SITE = /^\W*(pdf|site)\W*$/i;

function isMistypedOnly(key: string, value: string): boolean {
  const name = lettersIn(key);
  if (isTypoOf(name, "only") || distance(name, "only") === 1) return true;
  if (PDF_OR_SITE.test(value) && (isFlagKey(key) || distance(name, "only") === 2)) return true;
  return name.includes("only") && /pdf|site|print/i.test(name + value) && !isFalse(value);
}

function verdictOfText(key: string, value: string): Verdict | undefined {
  if (isMistypedOnly(key, value)) return "only";
  if (matchArchived(key)) return isFalse(value) ? undefined : "mayHide";
  const flag = hidingFlag(key, value);
  if (!flag) return undefined;
  if (!DESCRIPTIVE.includes(flag.name)) return flag.isCertain ? "hides" : "mayHide";
  // A patent or a certificate may be pending.
  return /pending/i.test(value) ? undefined : "mayHide";
}

const isBoolean = (tree: Tree): tree is string =>
  typeof tree === "string" && (isTrue(tree) || isFalse(tree));

/** Classifies a key that is not in the schema. */
export function verdictOf({ key, tree }: Pair): Verdict | undefined {
  if (typeof tree === "string") return verdictOfText(key, tree) ?? verdictInKey(key);
  if (tree === undefined) return verdictInKey(key);
  // `hide: [phone]` tries to hide something. `private: { salary: 1 }` is just an unrendered note.
  const values = Array.isArray(tree)
    ? tree.flatMap((item) => (typeof item.tree === "string" ? [item.tree, "true"] : []))
    : pairsOf(tree).flatMap((pair) =>
        isBoolean(pair.tree) && /\D/.test(pair.tree) ? pair.tree : [],
      );
  const verdict = values.map((value) => verdictOfText(key, value)).find(Boolean);
  return verdict === "hides" ? "mayHide" : verdict;
}

/** In a YAML flow mapping, `hidden:true` is one key with no value. */
function verdictInKey(key: string): Verdict | undefined {
  const [name, value] = pairInLine(key) ?? key.split(/ +(?=\S+$)/);
  if (!name || !value || !readsAsFlag([name, value])) return undefined;
  return verdictOfText(name, value) === "only" ? "only" : "mayHide";
}

/** Whether a key would hide its entry if it were true. */
export const isHidingKey = (key: string) => hidingFlag(key, "true")?.isCertain === true;

/** Matches flags such as `hidden: false` and `visible: true`, which restate the default. */
export const isShowingFlag = ({ key, tree }: Pair) => isFlagKey(key) && isBoolean(tree);

/** YAML folds an indented line into the text above it, and any further keys after that. */
const FOLDED =
  /(?<![\p{L}_-])([\p{L}_-]{3,20})["'“”]?(?: ?[:=;]+\s?| (?=\W?(?:true|false|pdf)))["'“”]?([\p{L}\d]{1,11})["'“”,;]*(?= [\w-]+: | #|$)/gmu;

/** In prose, "Draft: chapter one" and "Status: Pending" are not flags. */
function readsAsFlag([key, written]: [string, string]): boolean {
  const value = written.toLowerCase().replace(/^\W+|\W+$/g, "");
  const isNear = (word: string) => distance(value, word) <= 1 || isTypoOf(value, word);
  const verdict = verdictOfText(key, value);
  if (verdict === "only") return /^[pdf]{3}$/.test(value) || ["pdf", "site", "true"].some(isNear);
  const isState = /^[a-z]/.test(key) && /^(draft|private|hidden|1|0)$/.test(value);
  const isPlain = /^(yes|no)$/.test(value) || ["true", "false"].some(isNear);
  return verdict !== undefined && (isPlain || isState);
}

/** Finds a flag that YAML folded into a string, because its line was indented too far. */
export function foldedFlagIn(written: string): string | undefined {
  const text = written
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(MARKDOWN_CODE, "");
  const pairs = [
    ...text.split("\n").map(pairInLine),
    ...[...text.matchAll(FOLDED)].map(([, key = "", value = ""]): [string, string] => [key, value]),
  ];
  return pairs.find((pair) => pair && readsAsFlag(pair))?.join(": ");
}
