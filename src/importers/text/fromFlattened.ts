// LinkedIn exports each line break as a space, so a list is on one line and a blank line is two
// spaces. This module recovers the lists and paragraphs.
import { lineOf, type RichLine } from "./lines";

const GLYPHS = "[•▪◦●■➢➤►▸‣∙]";
const LIST_START = "(?:^|[.:!?)] |  )";
/** Bullets count only where a line could begin, so "Go • Rust" and "2019 - 2020" stay whole. */
const LISTS = [
  {
    first: new RegExp(`(?<=${LIST_START})${GLYPHS}`, "u"),
    next: new RegExp(`(?<= )(?=${GLYPHS})`, "u"),
  },
  {
    first: new RegExp(`(?<=${LIST_START})[-*](?= \\S|\\p{Lu}\\p{Ll}+ )`, "u"),
    next: /(?<=[.!?;] | {2})(?=[-*] ?[\p{L}\d])|(?<=\D )(?=[-*] ?[\p{Lu}\p{Lo}])/u,
  },
];
const PARAGRAPH_BREAK = /(?<=\S) {2,}(?=[^\p{Ll} ])/u;

const paragraphsOf = (text: string) => text.split(PARAGRAPH_BREAK).map((one) => lineOf([one]));

/** Inside a list, two spaces usually just follow a full stop, unless a heading comes next. */
function itemLines(item: string, isLast: boolean): RichLine[] {
  const [first = "", ...rest] = item.slice(1).trim().split(PARAGRAPH_BREAK);
  const after = isLast ? rest.splice(0) : rest.at(-1)?.endsWith(":") ? rest.splice(-1) : [];
  return [
    { nodes: [[first, ...rest].join(" ")], marker: "-", depth: 0 },
    ...after.flatMap(paragraphsOf),
  ];
}

export function fromFlattened(text = ""): RichLine[] {
  if (text.includes("\n")) return text.split("\n").map((line) => lineOf([line]));
  for (const { first, next } of LISTS) {
    const start = text.search(first);
    if (start < 0) continue;
    const items = text.slice(start).split(next);
    return [
      ...paragraphsOf(text.slice(0, start)),
      ...items.flatMap((item, index) => itemLines(item, index === items.length - 1)),
    ];
  }
  return paragraphsOf(text);
}
