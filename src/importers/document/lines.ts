// The form that a PDF and a Word file are both read into. Lengths are in points.
import type { TextNode } from "../../model/text/richText";

export interface Span {
  text: string;
  font: string;
  size: number;
  isBold?: boolean;
  isItalic?: boolean;
  link?: string;
}

/** Text that stands apart from the rest of its line, such as a date at the right margin. */
export interface Cell {
  spans: Span[];
  left: number;
  right: number;
}

/** A paragraph, with the lines that it wrapped over joined. */
export interface Line {
  cells: Cell[];
  /** A list item's marker: "-", or a number such as "2.". */
  marker?: string;
  /** Of the marker, if there is one. */
  left: number;
  /** The space above it, beyond its own height. */
  gap: number;
  /** Lines of one column follow each other. */
  column: number;
}

export interface DocumentText {
  lines: Line[];
  /** How many page numbers and running headers, and runs of hidden text, were not read. */
  skipped: { margins: number; hidden: number };
  /** The numbers of the pages that are only a picture. */
  scannedPages: number[];
}

/** Stands for a glyph whose character the PDF does not tell. */
export const UNREADABLE = "\ufffd";

const BULLET =
  /^\s*(?:[•▪▫◦●○■□◆◇♦❖➢➤➔►▸▶‣∙·⋅◾✓✔✦★»↳ㆍ・※]\s*|[-*–—+>](?:\s+|$)|-(?=\p{L})|([1-9]\d?)[.)](?:\s+|$)(?!\d+\.))/u;

export const textOfSpans = (spans: Span[]) => spans.map(({ text }) => text).join("");
export const textOfCell = ({ spans }: Cell) => textOfSpans(spans).replace(/\s+/g, " ").trim();
export const textOf = ({ cells }: Line) => cells.map(textOfCell).join(" ").trim();
export const wordCount = (text: string) => text.match(/\S+/g)?.length ?? 0;

/** A line's spans, with a space between its cells. */
export function spansOf({ cells }: Pick<Line, "cells">): Span[] {
  return cells.flatMap(({ spans }, index) =>
    index > 0 && spans[0] && !/^[,.]( |$)|^$/.test(spans[0].text)
      ? [{ ...spans[0], text: " ", link: undefined }, ...spans]
      : spans,
  );
}

/** The spans that cover a range of their joined text. */
export function sliceSpans(spans: Span[], start: number, end = Infinity): Span[] {
  let offset = 0;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += span.text.length;
    return text ? { ...span, text } : [];
  });
}

/** Splits at each match of a global pattern, which is dropped. */
export function splitSpans(spans: Span[], separator: RegExp, text = textOfSpans(spans)): Span[][] {
  const marks = [...text.matchAll(separator)];
  const starts = [0, ...marks.map(({ 0: mark, index }) => index + mark.length)];
  return starts.map((start, at) => sliceSpans(spans, start, marks[at]?.index));
}

/** The first span with a letter or digit, which stands for the style of its text. */
export const leadOf = (spans: Span[]) => spans.find(({ text }) => /[\p{L}\d]/u.test(text));

export function isSameStyle(one?: Span, other?: Span): boolean {
  if (!one || !other || Math.abs(one.size - other.size) > 0.3) return false;
  // Hangul and Latin letters of one line often come from two fonts.
  const areOneScript = /[가-힣]/.test(one.text) === /[가-힣]/.test(other.text);
  const isSameWeight = !one.isBold === !other.isBold && !one.isItalic === !other.isItalic;
  return isSameWeight && (one.font === other.font || !areOneScript);
}

/** Takes a typed bullet or number off the start of a line. */
export function withMarker<One extends Pick<Line, "cells" | "marker">>(line: One): One {
  const [first, ...rest] = line.cells;
  const text = first && textOfSpans(first.spans);
  const [typed, number] = (text && BULLET.exec(text)) || [];
  if (!first || !text || !typed) return line;
  const spans = sliceSpans(first.spans, typed.length);
  const left = first.left + typed.length * 0.4 * (first.spans[0]?.size ?? 0);
  const cells = spans[0] ? [{ ...first, spans, left }, ...rest] : rest;
  return withMarker({ ...line, cells, marker: line.marker ?? (number ? `${number}.` : "-") });
}

/** Keeps links, and the bold or italics that set a part off from the rest. */
export function nodesOf(spans: Span[]): TextNode[] {
  const filled = spans.filter(({ text }) => text.trim());
  const [isAllBold, isAllItalic] = (["isBold", "isItalic"] as const).map((mark) =>
    filled.every((span) => span[mark]),
  );
  const runs: { text: string; tag?: "a" | "b" | "em"; link?: string }[] = [];
  for (const span of spans) {
    const { link, isBold, isItalic } = span;
    // A link that showed only as an icon is written out.
    const text = span.text || (link ? ` ${link} ` : "");
    const emphasis = isBold && !isAllBold ? "b" : isItalic && !isAllItalic ? "em" : undefined;
    const tag = link ? "a" : emphasis;
    const last = runs.at(-1);
    if (last && (!text.trim() || (last.tag === tag && last.link === link))) last.text += text;
    else runs.push({ text, tag, link });
  }
  return runs.map(({ text, tag, link }) => {
    // A printed URL becomes a link by itself.
    if (!tag || link?.replace(/\/$/, "") === text.trim().replace(/\/$/, "")) return text;
    return { tag, attributes: link ? { href: link } : undefined, children: [text] };
  });
}

/** The type size of most of the text. */
export function bodySizeOf(cells: Cell[]): number {
  const letters = new Map<number, number>();
  for (const { size, text } of cells.flatMap(({ spans }) => spans)) {
    const rounded = Math.round(size * 2) / 2;
    letters.set(rounded, (letters.get(rounded) ?? 0) + text.length);
  }
  return [...letters].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 10;
}
