// Finds the front matter that hides a document, both in parsed keys and in unparsed lines.
import { snippetOf } from "../../model/build/problems";
import { memoize } from "../../model/memoize";
import { type FrontMatterMap, flattenStrings } from "../documents/fields";
import type { SplitFile } from "../documents/frontMatter";
import { isFilled, type Pair, pairsOf, type Tree } from "../syntax/tree";
import { earliestTime } from "../text/dates";
import { hidingFlag, isFalse, isTrue, keyMatcher, pairInLine } from "./flags";

/** The keys that can give a post's date, in order of precedence. */
export const DATE_KEYS = [
  ...["date", "pubDate", "pubDatetime", "publishDate", "published", "publishedAt", "releasedAt"],
  ...["datePublished", "created", "createdAt", "dateCreated", "creationDate"],
];
const matchDate = keyMatcher(DATE_KEYS);
const matchExpiry = keyMatcher(["expiryDate", "unpublishDate", "expiry", "expires"]);
const matchPassword = keyMatcher(["password"]);

/** These hide a post at any nesting depth, since they never refer to one part of its page. */
const POST_LEVEL_FLAG = /^(?:is|dg)?(?:draft|private|unlisted|publish|published)$/;
/** These hide a post only as a sole nested key, which suggests accidental indentation. */
const GENERIC_FLAG = /^(?:hidden|visible|public|status|visibility)$/;
const PAGE_PARTS = /cover|image|header|banner|toc|comment|sidebar|menu|nav|share|search|sitemap/i;
const FENCE_LINE = /^[\s\p{Cf}]*(?:[-–—−ー+;=_*~.][ \t]*)+(?:ya?ml|toml|json)?[\s\p{Cf}]*$/u;
const CODE_FENCE = /^\s*(?:```|~~~)/;
const JOINED_FLAG = /(\p{L}+)\s*[:=：]\s*(true|false|yes|no)\W*$/iu;
const MAX_STRAY_LINES = 60;

export interface PublishClock {
  now: number;
  /** The blog's UTC offset in milliseconds, if its configuration sets a time zone. */
  offset?: number;
}

function flagReason(key: string, value: string): string | undefined {
  const flag = hidingFlag(key, value);
  if (!flag) return undefined;
  const written = snippetOf(`${key}: ${value}`);
  return flag.isCertain ? written : `"${written}" may be meant to hide it`;
}

function pairReason(key: string, value: string, { now, offset }: PublishClock): string | undefined {
  const time = () => earliestTime(value, offset);
  const hasDigits = /\d/.test(value);
  if (matchPassword(key) && value) return "a password";
  if (hasDigits && matchDate(key) && (time() ?? now) > now)
    return `${key}: ${value} is still to come`;
  // "publishDate" is within two edits of "unpublishDate".
  const isExpiry = matchExpiry(key) && !matchDate(key)?.isExact;
  if (hasDigits && isExpiry && (time() ?? now) <= now) return `${key}: ${value}`;
  // Jekyll reads a blank `published:` as false.
  const isUnclear = /^publish(ed)?$/i.test(key) && !hasDigits && !isTrue(value) && !isFalse(value);
  if (isUnclear || (/^draft$/i.test(key) && !value))
    return `"${snippetOf(`${key}: ${value}`.trim())}" is neither true nor false`;
  return flagReason(key, value);
}

function valuesOf(tree: Tree): string[] {
  const texts = flattenStrings(tree);
  return texts.length > 0 ? texts : [isFilled(tree) ? "…" : ""];
}

function groupsIn(tree: Tree): Pair[][] {
  return Array.isArray(tree) ? tree.flatMap((item) => groupsIn(item.tree)) : [pairsOf(tree)];
}

function* nestedReasons({ key: parent, tree }: Pair): Generator<string | undefined> {
  for (const group of groupsIn(tree)) {
    for (const pair of group) {
      const value = typeof pair.tree === "string" ? pair.tree : "";
      const name = hidingFlag(pair.key, value)?.name ?? "";
      const isStray = group.length === 1 && !PAGE_PARTS.test(parent);
      const isHiding = GENERIC_FLAG.test(name) || (value && matchPassword(pair.key));
      if (POST_LEVEL_FLAG.test(name) || (isStray && isHiding))
        yield `${name ? `"${pair.key}: ${snippetOf(value)}"` : "a password"} under ${parent}`;
      yield* nestedReasons(pair);
    }
  }
}

export function whyFieldsHide(fields: FrontMatterMap, clock: PublishClock): string | undefined {
  if (fields.all.length === 0) return undefined;
  // Hugo and Zola nest theme keys under `params` and `extra`.
  const ofTheme = ["params", "extra"].flatMap((key) => fields.group(key).all);
  const pairs = [...fields.all, ...ofTheme.filter(({ key }) => !/^(share|enabled?)$/i.test(key))];
  const [build] = fields
    .group("build")
    .texts("render", "list")
    .filter(({ text }) => /^(never|link|false)$/i.test(text))
    // Hugo's options may have lost their indent.
    .concat(fields.texts("render", "list").filter(({ text }) => /^never$/i.test(text)));
  return [
    ...pairs.flatMap(({ key, tree }) => valuesOf(tree).map((one) => pairReason(key, one, clock))),
    ...fields.all.flatMap((pair) => (/^cascade$/i.test(pair.key) ? [] : [...nestedReasons(pair)])),
    build && `${build.key}: ${build.text}`,
  ].find(Boolean);
}

const allPairs = (pairs: Pair[]): Pair[] =>
  pairs.flatMap((pair) => [pair, ...allPairs(groupsIn(pair.tree).flat())]);

type KeyValue = [key: string, value: string];

/** Front matter lines that did not become keys: folded into the value above, or invalid. */
function unparsedLines({ header = "", fields, unparsed }: SplitFile): KeyValue[] {
  const read = new Set(
    allPairs(fields.all).flatMap(({ key, line, tree }) => [`${key} ${line}`, `${key}: ${tree}`]),
  );
  const lines = header.split("\n").flatMap((text, index): KeyValue[] => {
    if (/^\s*(draft|private|hidden)\s*$/i.test(text)) return [[text.trim(), "true"]];
    const [key, value = ""] = pairInLine(text) ?? [];
    const isRead = read.has(`${key} ${index + 1}`) || read.has(`${key}: ${value}`);
    return key === undefined || isRead ? [] : [[key, value]];
  });
  // A missing line break leaves a flag at the end of the previous line.
  const joined = unparsed.flatMap((entry) =>
    entry.split("\n").flatMap((text): KeyValue[] => {
      const [, word = "", value = ""] = JOINED_FLAG.exec(text.slice(-60)) ?? [];
      return /^\s*#/.test(text) ? [] : [...word].map((_, at) => [word.slice(at), value]);
    }),
  );
  return [...lines, ...joined];
}

/** Lines at the top of the body that look like front matter with mistyped fences. */
function strayLines({ header, body }: SplitFile): KeyValue[] {
  const lines: KeyValue[] = [];
  // With no parsed front matter, allow two lines above it, such as a title or stray character.
  let spare = header === undefined ? 2 : 0;
  let isFenced = false;
  for (const [index, text] of body.trimStart().split("\n", MAX_STRAY_LINES).entries()) {
    if (CODE_FENCE.test(text) && (index > 0 || header !== undefined)) break;
    const pair = /^\s*[-*>] /.test(text) ? undefined : pairInLine(text);
    if (FENCE_LINE.test(text) || /^\s*[-+]{3}/.test(text)) isFenced = true;
    if (pair) lines.push(pair);
    else if (!/^\s*([-#{}[\]]|$)/.test(text) && !FENCE_LINE.test(text) && spare-- === 0) break;
    if (header !== undefined && !isFenced && !pair) break;
  }
  // Without a fence only flags count, since a puzzle write-up may open with "Password: …".
  return isFenced ? lines : lines.filter(([key, value]) => hidingFlag(key, value));
}

const suspectLinesOf = memoize((split: SplitFile) => [
  ...unparsedLines(split),
  ...strayLines(split),
]);

/** Why a line that was not read as front matter may hide its document. */
export function whyLinesHide(split: SplitFile, clock: PublishClock): string | undefined {
  const isShort = ([key, value]: KeyValue) =>
    !/\s/.test(value) || matchDate(key) || matchExpiry(key);
  const lines = suspectLinesOf(split).filter(isShort);
  const [key, value] = lines.find((line) => line[1] && pairReason(...line, clock)) ?? [];
  if (key === undefined) return undefined;
  const shown = matchPassword(key) ? "a password" : `"${snippetOf(`${key}: ${value}`)}"`;
  return `${shown} on a line that could not be read as front matter`;
}
