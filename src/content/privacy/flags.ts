// The keys and values that people write to hide a post or a resume entry, typos included.
import { distance } from "fastest-levenshtein";

const KEYS = {
  /** Any value except false hides. */
  hiding: "draft isdraft private isprivate istemp hidden unlisted headless",
  /** These have other uses too, as in `hide: [toc]`, so only true hides. */
  hidingIfTrue: "hide ishidden invisible unpublished drafted secret wip disabled exclude",
  showing:
    "published publish dgpublish public visible share ispublished ispublic show display enabled include",
  status: "status visibility state",
};
type FlagKind = keyof typeof KEYS;

const KINDS = new Map(
  Object.entries(KEYS).flatMap(([kind, names]) =>
    names.split(" ").map((name) => [name, kind as FlagKind] as const),
  ),
);
const TRUE = ["true", "yes", "y", "on", "1"];
const FALSE = ["false", "no", "n", "off", "0"];
const HIDDEN_STATES = ["draft", "private", "hidden", "unpublished", "unlisted", "pending"];

const sorted = (word: string) => [...word].sort().join("");

/** Allows one swap from 4 letters, one edit from 5 letters, and two edits from 8. */
export function isTypoOf(written: string, word: string): boolean {
  if (Math.abs(written.length - word.length) > 2) return false;
  const allowed = word.length < 5 ? 0 : word.length < 8 ? 1 : 2;
  const edits = distance(written, word);
  return edits <= allowed || (edits === 2 && word.length > 3 && sorted(written) === sorted(word));
}

export const lettersIn = (key: string) =>
  key.normalize("NFKC").toLowerCase().replace(/\P{L}/gu, "");

/** Returns a function that matches a key against `names`, allowing for typos. */
export function keyMatcher(names: string[]) {
  const plain = names.map(lettersIn);
  const cache = new Map<string, { name: string; isExact: boolean } | undefined>();
  return (key: string) => {
    if (!cache.has(key)) {
      const written = lettersIn(key);
      const name = plain.includes(written) ? written : plain.find((one) => isTypoOf(written, one));
      cache.set(key, name === undefined ? undefined : { name, isExact: name === written });
    }
    return cache.get(key);
  };
}

const matchFlag = keyMatcher([...KINDS.keys()]);

/** Strips the quotes, comma or comment left on a value whose line could not be parsed. */
const normalizeValue = (value: string) =>
  value
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s#.*/s, "")
    .replace(/^[\s"'“”‘’`]+|[\s"'“”‘’`,;.}]+$/g, "");

export const isTrue = (value: string) => TRUE.includes(normalizeValue(value));
export const isFalse = (value: string) => FALSE.includes(normalizeValue(value));

export interface Flag {
  /** The key that was meant, in lower case. */
  name: string;
  /** False for a typo, or for a value that is neither true nor false. */
  isCertain: boolean;
}

/** The flag that a key and value represent, if they hide something or may be meant to. */
export function hidingFlag(key: string, written: string): Flag | undefined {
  const match = matchFlag(key);
  const value = match && normalizeValue(written);
  if (!match || !value) return undefined;
  if (match.isExact) return flagNamed(match.name, value, true);
  // "pubblished" is as close to "unpublished" as to "published", so try every close name.
  return [...KINDS.keys()]
    .filter((name) => isTypoOf(lettersIn(key), name))
    .map((name) => flagNamed(name, value, false))
    .find(Boolean);
}

function flagNamed(name: string, value: string, isExact: boolean): Flag | undefined {
  const flag = (isSure: boolean, isPossible: boolean) =>
    isSure || isPossible ? { name, isCertain: isSure && isExact } : undefined;
  const kind = KINDS.get(name);
  if (kind === "status") {
    // The first letter must match, or "published" would be a typo of "unpublished".
    const isState = (word: string) =>
      HIDDEN_STATES.some((state) => word[0] === state[0] && isTypoOf(word, state));
    return flag(
      HIDDEN_STATES.includes(value) || isFalse(value),
      value.split(/\P{L}+/u).some(isState),
    );
  }
  if (kind === "showing")
    return flag([...FALSE, "none", ...HIDDEN_STATES].includes(value), isTypoOf(value, "false"));
  const takesAnyValue = kind === "hiding" && isExact;
  return flag(isTrue(value), takesAnyValue ? !isFalse(value) : distance(value, "true") <= 2);
}

/** Whether a key is a visibility flag, whatever its value. */
export const isFlagKey = (key: string) => matchFlag(key)?.isExact === true;

const SEPARATED = /^[^\p{L}#]{0,40}(\p{L}[\p{L} _-]{0,30}?)["'“”‘’*\s]*[:=;][:=\s]*(.*)$/u;
const UNSEPARATED =
  /^[^\p{L}#]{0,40}(\p{L}[\p{L}_-]{0,30}?)["'“”‘’\s.,-]*(true|false|yes|no)\W*$/iu;

/** Parses a possibly mistyped line as a key and a value: `draft：true`, `draft true`. */
export function pairInLine(line: string): [key: string, value: string] | undefined {
  const text = line
    .slice(0, 200)
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "");
  const [, key, value = ""] = SEPARATED.exec(text) ?? UNSEPARATED.exec(text) ?? [];
  return key === undefined ? undefined : [key, value.replace(/\s#.*/, "").trim()];
}
