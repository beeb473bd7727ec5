// Resume text is not parsed as a Markdown document: each line is a paragraph, any indent nests a
// list, and "> 90%" or "2020. 3." start ordinary sentences.
import { blockTagsAsLines } from "./htmlTags";

export interface ProseLine {
  kind: "paragraph" | "heading" | "item" | "code";
  indent: number;
  text: string;
  /** Set for an ordered list item. */
  number?: number;
}

/** "+ 30%" is an increase, not a bullet. */
const BULLET = /^(?:[-*] |\+ (?!\d)|[•▸▪◦] ?)(?=\S)/;
/** "3. 2. 입사" is a date. */
const NUMBER = /^([1-9]\d?)[.)] (?!\d+\.( |$))/;
/** "# of users" and "# 1 in class" are not headings. */
const HEADING = /^(?:#{2,6} |# (?![\p{Ll}\d]))/u;
const FENCE = /^([^\S\n]*)(`{3,}|~{3,})[^\S\n]*[\w+#.-]*[^\S\n]*$/;
const SHORTEST_WRAPPED_LINE = 50;

function lineOf(written: string): ProseLine {
  const indent = written.search(/\S/);
  const text = written.replace(/\s+/g, " ").trim();
  const [marker, number] = BULLET.exec(text) ?? NUMBER.exec(text) ?? [];
  if (marker) {
    const item = { kind: "item", indent, text: text.slice(marker.length) } as const;
    return number ? { ...item, number: Number(number) } : item;
  }
  return {
    kind: HEADING.test(text) ? "heading" : "paragraph",
    indent,
    text: text.replace(HEADING, ""),
  };
}

/**
 * Joins the lines of a hard-wrapped paragraph, which is recognised by a long line that ends in
 * mid-sentence. In any other paragraph, each line stays a line.
 */
function unwrap(passage: string): ProseLine[] {
  const lines = passage.split("\n").map(lineOf);
  const longest = lines.reduce((most, { text }) => Math.max(most, text.length), 0);
  const isFull = (line?: ProseLine) =>
    line !== undefined && line.text.length >= Math.max(SHORTEST_WRAPPED_LINE, longest * 0.7);
  const isWrapped = lines.some(({ kind, text }, index) => {
    const before = lines[index - 1];
    const endsSentence = /[.!?:]$/.test(before?.text ?? "");
    return kind === "paragraph" && isFull(before) && !endsSentence && /^\p{Ll}/u.test(text);
  });
  const joined: ProseLine[] = [];
  for (const [index, line] of lines.entries()) {
    const last = joined.at(-1);
    const continues = isWrapped && line.kind === "paragraph" && isFull(lines[index - 1]);
    if (last && continues) last.text += ` ${line.text}`;
    else joined.push({ ...line });
  }
  return joined.filter(({ text }) => text.trim());
}

function proseLines(written: string[]): ProseLine[] {
  return blockTagsAsLines(written.join("\n"))
    .split(/\n[^\S\n]*\n/)
    .flatMap(unwrap);
}

function codeLine(written: string[], indent: number): ProseLine {
  const lines = written.map((line) => line.slice(Math.min(indent, line.search(/\S|$/))).trimEnd());
  return { kind: "code", indent, text: lines.join("\n").replace(/^\n+/, "").trimEnd() };
}

export function linesOf(text: string): ProseLine[] {
  const parts: ProseLine[][] = [];
  let fence: { line: string; marks: string; indent: number } | undefined;
  let waiting: string[] = [];
  for (const line of text.replaceAll("\t", "    ").split("\n")) {
    const [, space = "", marks] = FENCE.exec(line) ?? [];
    const closes = fence && line.trim() === marks && marks.startsWith(fence.marks);
    if (!marks || (fence && !closes)) {
      waiting.push(line);
      continue;
    }
    parts.push(fence ? [codeLine(waiting, fence.indent)] : proseLines(waiting));
    fence = fence ? undefined : { line, marks, indent: space.length };
    waiting = [];
  }
  // A fence that is never closed may be an underline or a divider, so it stays text.
  const rest = proseLines(fence ? [fence.line, ...waiting] : waiting);
  return [...parts.flat(), ...rest].filter((line) => line.text);
}
