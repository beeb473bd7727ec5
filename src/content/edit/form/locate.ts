// Finds where a field is written in a file, through the spellings that `conform` accepts.
import { foldFileName } from "../../../model/build/files";
import { memoize } from "../../../model/memoize";
import { groupBy } from "../../../model/pages/paging";
import type { Edition } from "../../languages/edition";
import { isLanguageKey, namesSiteLanguage, translationIn } from "../../languages/translations";
import { normalizeKey } from "../../schema/jsonSchema";
import { isTaggedText, joinedParagraphs, rejoinedSentence } from "../../schema/looseText";
import type { Path } from "../../schema/source";
import { isFilled, pairsOf, type Tree } from "../../syntax/tree";
import { plainValueOf } from "../text/dataFile";
import type { DataEdit } from "../text/splices";
import { type Field, isCompact, isHighlight } from "./fields";

export interface Located {
  field: Field;
  /** The path in the file, with its own keys. It need not exist yet. */
  written: Path;
  tree: Tree;
  line?: number;
  /** Whether the path leads through a value that is written as { en: …, ko: … }. */
  isInline?: boolean;
  /** What must change before anything is written here, such as a lone text becoming a list. */
  reshape?: DataEdit;
}

const TEXT: Field = { kind: "text" };

const FOLDS = { fileName: foldFileName, exact: String, loose: normalizeKey };
/** Cached, since an album's captions may have hundreds of keys, and each has several fields. */
const indexBy = (fold: (key: string) => string) =>
  memoize((tree: Extract<Tree, object>) => groupBy(pairsOf(tree), ({ key }) => [fold(key)]));
const PAIRS_BY_KEY = {
  fileName: indexBy(FOLDS.fileName),
  exact: indexBy(FOLDS.exact),
  loose: indexBy(FOLDS.loose),
};

function sentenceAt({ tree, written, field }: Located, { languages }: Edition) {
  const isText = field.kind === "text" || (isHighlight(field) && !isTaggedText(tree));
  return isText && typeof written.at(-1) === "number"
    ? rejoinedSentence(tree, languages)
    : undefined;
}

/** The text of a single value. Undefined if a list or a group is written in its place. */
export function textAt(at: Located, edition: Edition): string | undefined {
  const { tree, field } = at;
  if (typeof tree === "string") return tree;
  return isFilled(tree) ? (sentenceAt(at, edition) ?? joinedParagraphs(tree, field)) : "";
}

function hasLanguageKeys(at: Located, edition: Edition): boolean {
  const pairs = pairsOf(at.tree);
  return (
    pairs.length > 0 &&
    at.field.kind !== "map" &&
    pairs.every(({ key }) => isLanguageKey(key, edition.languages)) &&
    (!at.field.fields || namesSiteLanguage(at.tree, edition)) &&
    !sentenceAt(at, edition)
  );
}

function inLanguage(at: Located, edition: Edition, isLast: boolean): Located {
  if (!hasLanguageKeys(at, edition)) return at;
  const { language, languages } = edition;
  const shown = translationIn(at.tree, edition);
  const isBlank = pairsOf(at.tree).some(({ key, tree }) => key === language && !isFilled(tree));
  const isOwn = shown?.language === language || (language === languages[0] && !isBlank);
  const own = isOwn ? shown : undefined;
  const written = [...at.written, own?.key ?? language];
  // A translation replaces a whole list or group, so it starts as a copy of what it replaces.
  const isWhole = isLast || typeof shown?.tree !== "object";
  const copy = own || isWhole ? undefined : { set: written, value: plainValueOf(shown?.tree) };
  const { line = at.line, tree } = own ?? {};
  return { ...at, written, tree, line, isInline: true, reshape: at.reshape ?? copy };
}

function inList(at: Located, index: number): Located {
  const { tree, written, field } = at;
  const item = { ...at, field: field.item ?? TEXT };
  if (Array.isArray(tree) || !isFilled(tree)) {
    const found = Array.isArray(tree) ? tree[index] : undefined;
    return { ...item, written: [...written, index], tree: found?.tree, line: found?.line };
  }
  if (index === 0) return item;
  const reshape = at.reshape ?? { set: written, value: [plainValueOf(tree)] };
  return { ...item, written: [...written, index], tree: undefined, reshape };
}

function inGroup(at: Located, key: string, edition: Edition): Located {
  const { tree, written, field: group } = at;
  const field = group.fields?.[key] ?? group.item ?? TEXT;
  const { shorthand } = group;
  const sentence = sentenceAt(at, edition);
  const isLone = typeof tree === "string" || sentence || hasLanguageKeys(at, edition);
  if (key === shorthand && (isLone || (tree === undefined && isCompact(group))))
    return { ...at, field };
  if (isLone) {
    const { choices } = group.fields?.[shorthand ?? ""] ?? {};
    // `room: true` has no key of its own to go under.
    const isKept = shorthand && (!choices || choices.includes(`${tree}`.toLowerCase()));
    const value = isKept ? { [shorthand]: sentence ?? plainValueOf(tree) } : {};
    const reshape = at.reshape ?? { set: written, value };
    return { ...at, field, written: [...written, key], tree: undefined, line: undefined, reshape };
  }
  const spelling = group.hasExactKeys ? "fileName" : group.kind === "map" ? "exact" : "loose";
  const byKey = typeof tree === "object" ? PAIRS_BY_KEY[spelling](tree) : undefined;
  const named = [key, ...(field.aliases ?? [])].flatMap(
    (name) => byKey?.get(FOLDS[spelling](name)) ?? [],
  );
  const pair = named.find((one) => isFilled(one.tree)) ?? named[0];
  return {
    ...at,
    field,
    written: [...written, pair?.key ?? key],
    tree: pair?.tree,
    line: pair?.line,
  };
}

export function locate(root: Field, tree: Tree, path: Path, edition: Edition): Located {
  let at: Located = { field: root, written: [], tree };
  for (const key of path) {
    // `{ en: Hello, ko: 안녕 }` in place of a group is that group's main text.
    const isMainText =
      at.field.shorthand && pairsOf(at.tree).every((one) => typeof one.tree !== "object");
    if (!isMainText && at.written.length > 0) at = inLanguage(at, edition, false);
    at = typeof key === "number" ? inList(at, key) : inGroup(at, String(key), edition);
  }
  return path.length > 0 ? inLanguage(at, edition, true) : at;
}

export const lengthAt = ({ tree }: Located) =>
  Array.isArray(tree) ? tree.length : Number(isFilled(tree));
