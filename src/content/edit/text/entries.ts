// Moves and removes the members of a list or a mapping, each with its own comments.
import { columnOf, lineEnd, lineStart, type Span, splice } from "./lines";
import type { SyntaxNode } from "./syntaxTree";

const COMMENT = String.raw`(?:#.*|//.*|/\*.*\*/[ \t]*)`;
const COMMENT_ABOVE = new RegExp(String.raw`^[ \t]*${COMMENT}[\r\n]+$`);
const COMMENT_BESIDE = new RegExp(String.raw`^[ \t]*${COMMENT}?(?=[\r\n]|$)`);

/** The comment lines above a member, the member, and the comments after it and after its comma. */
type Entry = [above: Span, body: Span, after: Span];

function entriesOf(text: string, parent: SyntaxNode): Entry[] {
  let floor = parent.isFlow ? parent.start : 0;
  return parent.members.map(({ start, end }, index) => {
    const line = lineStart(text, start);
    const startsLine = text.slice(line, start).trim() === "";
    const above = { start: startsLine ? line : start, end: startsLine ? line : start };
    // The comments at the top of a file are about the file.
    while (startsLine && !(parent.isRoot && index === 0) && above.start > floor) {
      const breakLength = text.endsWith("\r\n", above.start) ? 2 : 1;
      const previous = lineStart(text, above.start - breakLength);
      if (previous < floor || !COMMENT_ABOVE.test(text.slice(previous, above.start))) break;
      above.start = previous;
    }
    const from = end + ((parent.isFlow && /^\s*,/.exec(text.slice(end))?.[0].length) || 0);
    let to = from + (COMMENT_BESIDE.exec(text.slice(from))?.[0].length ?? 0);
    // Comments that are indented under a member are inside it.
    const inside = new RegExp(String.raw`^(?:\s*[\r\n] {${columnOf(text, start) + 1},}#.*)*`);
    if (!parent.isFlow) to += inside.exec(text.slice(to))?.[0].length ?? 0;
    floor = to;
    return [above, { start, end }, { start: from, end: to }];
  });
}

/** The offset after a collection's last member and its comments. */
export const endOfEntries = (text: string, parent: SyntaxNode) =>
  entriesOf(text, parent).at(-1)?.[2].end ?? parent.end;

export function moved<Item>(items: Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

/** Commas, spaces and blank lines stay where they are. */
export function moveEntry(text: string, parent: SyntaxNode, from: number, to: number): string {
  const entries = entriesOf(text, parent).map(([above, body, after]) => {
    const isComment = text.slice(after.start, after.end).trim() !== "";
    return [above, body, isComment ? after : { ...after, end: after.start }];
  });
  const sources = moved(entries, from, to).flat();
  return entries.flat().reduceRight((edited, { start, end }, index) => {
    return splice(edited, start, end, text.slice(sources[index]?.start, sources[index]?.end));
  }, text);
}

/** With `keepsAbove`, the comment lines above the member stay. */
export function removeEntry(text: string, parent: SyntaxNode, index: number, keepsAbove: boolean) {
  const entries = entriesOf(text, parent);
  const [[above, body, after] = [], [, before, afterBefore] = []] = [
    entries[index],
    entries[index - 1],
  ];
  if (!above || !body || !after) return text;
  if (keepsAbove) above.start = above.end;
  const hasOwnLines =
    above.end === lineStart(text, body.start) && lineEnd(text, after.end) === after.end;
  let { start, end } = { start: body.start, end: after.start };
  if (hasOwnLines) {
    const [head, tail] = [text.slice(0, above.start), text.slice(after.end)];
    // A blank line that set the entry apart goes too. At the very end, its line break is before it.
    const isSpaced = /(\r\n|\r(?!\n)|\n){2}$/.test(head.slice(-4));
    const gap = (isSpaced ? /^(\r\n?|\n){1,2}/ : /^(\r\n?|\n)/).exec(tail)?.[0] ?? "";
    [start, end] = [
      tail ? above.start : head.replace(/(\r\n?|\n)$/, "").length,
      after.end + gap.length,
    ];
  } else if (after.start > body.end) end += /^[ \t]*/.exec(text.slice(end))?.[0].length ?? 0;

  // Without a comma of its own it was the last, so the comma before it must go.
  if (!parent.isFlow || after.start > body.end || !before || !afterBefore)
    return splice(text, start, end);
  const gap = /^[ \t]*$/.test(text.slice(afterBefore.start, start)) ? start : afterBefore.start;
  return splice(splice(text, start, end), afterBefore.start - 1, gap);
}
