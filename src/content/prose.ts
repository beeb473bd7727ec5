import { type Block, type RichText, spansOf } from "../model/richText";
import { richTextOf } from "./markdown";

const BULLET = /^(?:[-*+] |[•▸▪◦] ?)/;
const HEADING = /^#{1,6} /;
const NUMBER = /^\d\d?[.)] /;
const SHORTEST_WRAPPED_LINE = 50;

/**
 * Joins the lines of a hard-wrapped paragraph, which is recognised by a long line that ends in
 * mid-sentence. In any other paragraph, each line stays a line.
 */
function unwrap(passage: string): string[] {
  const lines = passage.split("\n").map((line) => line.replace(/\s+/g, " ").trim());
  const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const isFull = (line = "") => line.length >= Math.max(SHORTEST_WRAPPED_LINE, longest * 0.7);
  const isWrapped = lines.some((line, index) => {
    const before = lines[index - 1] ?? "";
    return isFull(before) && !/[.!?:]$/.test(before) && /^\p{Ll}/u.test(line);
  });
  const joined: string[] = [];
  for (const [index, line] of lines.entries()) {
    const isNew = [BULLET, HEADING, NUMBER].some((mark) => mark.test(line));
    const continues = isWrapped && !isNew && isFull(lines[index - 1]);
    joined.push(continues ? `${joined.pop()} ${line}` : line);
  }
  return joined;
}

function linesOf(text: string): string[] {
  return text
    .replace(/[^\S\n]+/g, " ")
    .split(/\n ?\n/)
    .flatMap(unwrap)
    .filter(Boolean);
}

/** A text that stays one item, such as a highlight. */
export function itemOf(text: string): RichText {
  return richTextOf(linesOf(text).join("\n").replace(BULLET, ""));
}

/** A longer text as paragraphs and lists, followed by its entry's highlights. */
export function blocksOf(text: string | undefined, highlights: string[] = []): Block[] {
  const blocks: Block[] = [];
  let items: RichText[] | undefined;
  for (const line of linesOf(text ?? "")) {
    if (BULLET.test(line)) {
      if (!items) {
        items = [];
        blocks.push({ items });
      }
      items.push(itemOf(line));
      continue;
    }
    items = undefined;
    const words = richTextOf(line.replace(HEADING, ""));
    blocks.push(
      HEADING.test(line) ? spansOf(words).map((span) => ({ ...span, bold: true })) : words,
    );
  }
  return highlights.length > 0 ? [...blocks, { items: highlights.map(itemOf) }] : blocks;
}

export function joinFilled(parts: (string | undefined)[], separator: string): string | undefined {
  return parts.filter(Boolean).join(separator) || undefined;
}
