// Reads the paragraphs, tables and text boxes of one part of a Word file as lines.
import {
  type Line,
  type Span,
  spansOf,
  splitSpans,
  textOf,
  textOfSpans,
  withMarker,
} from "../lines";
import { findPeriod } from "../text/periodInText";
import { readRuns, UNREAD } from "./runs";
import { childAt, childrenOf, type XmlElement } from "./wordParts";
import type { WordStyles } from "./wordStyles";

/** A Word file has no positions, so each cell of a line is taken to be this far from the last. */
const CELL_PITCH = 200;
const EMPTY_LINE = 12;

const cellsAt = (left: number, all: Span[][]) =>
  all.map((spans, at) => ({ spans, left: left + at * CELL_PITCH, right: left + at * CELL_PITCH }));

const isShort = (lines: Line[]) =>
  lines.length <= 3 && lines.every((line) => !line.marker && textOf(line).length < 70);

/** Short cells stand side by side, as a job and its dates do. Long ones are columns. */
function linesOfRow(cells: Line[][]): Line[] {
  const tallest = cells.reduce((a, b) => (b.length > a.length ? b : a), []);
  const main = cells.find((lines) => !isShort(lines)) ?? (cells[2] ? tallest : cells[0]) ?? [];
  const fitsBeside = (lines: Line[]) =>
    isShort(lines) && (lines.length <= main.length || findPeriod(lines.map(textOf).join(" ")));
  if (!cells.every((lines) => lines === main || fitsBeside(lines))) return cells.flat();
  return tallest.map((line, at) => {
    const own = main[at] ?? line;
    const beside = cells.flatMap((lines) => lines[at]?.cells ?? []).map(({ spans }) => spans);
    return { ...own, cells: cellsAt(own.left, beside) };
  });
}

/** A file that was converted from a PDF ends a paragraph at the end of each line. */
function isWrappedInto(line: Line, next: Line): boolean {
  const [before, after] = [textOf(line), textOf(next)];
  const isPlain = !line.cells[1] && !next.cells[1] && !next.marker && next.gap < 6;
  if (
    !isPlain ||
    before.length < 60 ||
    /[.:!?]$/.test(before) ||
    /^[^,]{1,40}(:| [–-] )/.test(after)
  )
    return false;
  return /(,|\b(and|or|of|the|for|in|to|with))$/.test(before) || /^\p{Ll}+[ ,]/u.test(after);
}

function withoutWrapping(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const line of lines) {
    const [last, cell] = [whole.at(-1), whole.at(-1)?.cells[0]];
    if (last && cell && isWrappedInto(last, line))
      cell.spans = spansOf({ cells: [cell, ...line.cells] });
    else whole.push(line);
  }
  return whole;
}

export class PartReader {
  /** How many runs of hidden text it has passed over. */
  hidden = 0;
  private gap = 0;
  private readonly links: Map<string, string>;

  constructor(
    private readonly styles: WordStyles,
    relations: XmlElement | undefined,
  ) {
    this.links = new Map(
      childrenOf(relations).map(({ attribs: { Id = "", Target = "" } }) => [Id, Target]),
    );
  }

  private paragraph(paragraph: XmlElement): Line[] {
    const { spans, textBoxes, hidden } = readRuns(paragraph, this.styles, this.links);
    const { isListed, left, before, after } = this.styles.ofParagraph(paragraph);
    const boxed = textBoxes.flatMap((box) => this.blocks(box));
    this.hidden += hidden;
    this.gap = Math.max(this.gap, before);
    // A line break in a list item only wraps it.
    const parts = isListed
      ? [spans.map((span) => ({ ...span, text: span.text.replaceAll("\n", " ") }))]
      : splitSpans(spans, /\n/g);
    const lines = parts.flatMap((part) => {
      const filled = splitSpans(part, /\t| {3,}/g).filter((cell) => textOfSpans(cell).trim());
      const marker = isListed ? "-" : undefined;
      const line = withMarker({
        cells: cellsAt(left, filled),
        left,
        gap: this.gap,
        column: 0,
        marker,
      });
      const hasText = /[\p{L}\d]/u.test(textOf(line));
      this.gap = hasText ? 0 : this.gap + EMPTY_LINE;
      return hasText ? line : [];
    });
    this.gap += after;
    return [...boxed, ...lines];
  }

  private cellsOf(row: XmlElement): Line[][] {
    return childrenOf(row).flatMap((child) =>
      child.name === "w:tc" ? [this.blocks(child)] : this.cellsOf(child),
    );
  }

  blocks(parent: XmlElement | undefined): Line[] {
    const lines = childrenOf(parent).flatMap((element) => {
      if (element.name === "w:p") return this.paragraph(element);
      if (UNREAD.test(element.name) || childAt(element, "w:trPr", "w:del")) return [];
      if (element.name !== "w:tr") return this.blocks(element);
      return linesOfRow(this.cellsOf(element).filter((lines) => lines[0]));
    });
    return parent?.name === "w:tbl" ? lines : withoutWrapping(lines);
  }
}
