// Three-way merge of a file's text, line by line.
import { diff3Merge } from "node-diff3";
import { commonEnds, linesOf } from "./lines";

export interface Clash {
  mine: string;
  theirs: string;
}

/** Text that both sides agree on, and the places where they do not. */
export type Merged = (string | Clash)[];

/** diff3 calls changes to neighbouring lines a conflict, but those are two fields of a form. */
function lineByLine(base: string[], mine: string[], theirs: string[]): Merged {
  if (mine.length !== base.length || theirs.length !== base.length)
    return [{ mine: mine.join(""), theirs: theirs.join("") }];
  const lines = base.map((old, index) => {
    const [own = "", other = ""] = [mine[index], theirs[index]];
    return own === old ? other : other === old || other === own ? own : undefined;
  });
  return lines.includes(undefined)
    ? [{ mine: mine.join(""), theirs: theirs.join("") }]
    : [lines.join("")];
}

export function mergeTexts(base: string, mine: string, theirs: string): Merged {
  if (mine === base || mine === theirs) return [theirs];
  if (theirs === base) return [mine];
  const [old, own, other] = [linesOf(base), linesOf(mine), linesOf(theirs)];
  // The diff takes quadratic time in repeated lines, so it gets only the part that differs.
  const [[ownHead, ownTail], [otherHead, otherTail]] = [
    commonEnds(old, own),
    commonEnds(old, other),
  ];
  const [head, tail] = [Math.min(ownHead, otherHead), Math.min(ownTail, otherTail)];
  const middle = (lines: string[]) => lines.slice(head, lines.length - tail);
  return [
    old.slice(0, head).join(""),
    ...diff3Merge(middle(own), middle(old), middle(other)).flatMap(({ ok, conflict }) =>
      conflict ? lineByLine(conflict.o, conflict.a, conflict.b) : ok.join(""),
    ),
    old.slice(old.length - tail).join(""),
  ];
}

export const clashesIn = (merged: Merged) => merged.filter((part) => typeof part !== "string");

/** The merged text, with one side of each clash. */
export const resolved = (merged: Merged, side: keyof Clash) =>
  merged.map((part) => (typeof part === "string" ? part : part[side])).join("");
