// Sets text as rows of cells. It has no resume-specific logic.
import type { Block } from "../../model/text/richText";
import { markerText, type Paragraph, paragraphsOf, type Span } from "../resume/spans";
import { type PdfLine, type Typesetter, widthOfLine } from "./lines";
import type { TextStyle, Theme } from "./theme";

/** Text with its style, and its element in the tagged PDF. */
export interface Part {
  text: Span[];
  style: TextStyle;
  role?: "H1" | "H2" | "H3" | "P" | "Code";
}

export interface Cell extends Omit<Part, "text"> {
  lines: PdfLine[];
  /** From the left margin. */
  x: number;
  /** What stands in the gap before this cell. */
  after?: "divider" | "tab";
}

export interface Row {
  cells: Cell[];
  spaceAbove?: number;
  spaceBelow?: number;
  hasRule?: boolean;
}

export const SHADE_PADDING = 5;
/** In ems. Wider than a character, so that resume parsers take each part for a field. */
const PART_GAP = 1.3;
/** In ems. */
export const LIST_INDENTS = { ul: 1.1, ol: 1.8 };
const MARKER_GAP = 0.45;

export function withSpaceAbove([first, ...rest]: Row[], spaceAbove: number): Row[] {
  return first ? [{ ...first, spaceAbove: spaceAbove + (first.spaceAbove ?? 0) }, ...rest] : [];
}

export const endOf = ({ x, lines: [first = []] }: Cell) => x + widthOfLine(first);

export class RowSetter {
  constructor(
    readonly theme: Theme,
    private readonly typesetter: Typesetter,
  ) {}

  cell({ text, ...part }: Part, x = 0, inset = 0): Cell {
    const lines = this.typesetter.lines(text, part.style, this.theme.width - x - inset);
    return { ...part, x, lines };
  }

  /**
   * Sets parts side by side, with `right` at the end of the first row. A part that does not fit
   * starts a row, so a row with several cells is one line high, and reads in order.
   */
  flow(parts: Part[], right?: Part): Row[] {
    const { width, styles } = this.theme;
    const gap = PART_GAP * styles.body.size;
    const cells = parts.map((part) => this.cell(part));
    const widthOf = (cell: Cell) => (cell.lines.length > 1 ? width : endOf(cell));
    const last = right && this.cell(right);
    const isBeside = last && (!cells[0] || widthOf(cells[0]) + gap + widthOf(last) <= width);
    if (last && !isBeside) cells.push(last);

    const rows: Row[] = [{ cells: [] }];
    let x = 0;
    for (const cell of cells) {
      const limit = isBeside && rows.length === 1 ? width - gap - widthOf(last) : width;
      if (x > 0 && x + widthOf(cell) > limit) {
        rows.push({ cells: [] });
        x = 0;
      }
      rows.at(-1)?.cells.push({ ...cell, x, after: x > 0 ? "divider" : undefined });
      x += widthOf(cell) + gap;
    }
    if (isBeside) rows[0]?.cells.push({ ...last, x: width - widthOf(last), after: "tab" });
    return rows.filter((row) => row.cells.length > 0);
  }

  centred(rows: Row[]): Row[] {
    return rows.map((row) => {
      const isWrapped = row.cells.some(({ lines }) => lines.length > 1);
      const shift = isWrapped ? 0 : (this.theme.width - Math.max(...row.cells.map(endOf))) / 2;
      return { ...row, cells: row.cells.map((cell) => ({ ...cell, x: cell.x + shift })) };
    });
  }

  blockRows(block: Block): Row[] {
    const { body, code } = this.theme.styles;
    const indentOf = (lists: Paragraph["lists"]) =>
      lists.reduce((sum, tag) => sum + body.size * LIST_INDENTS[tag], 0);
    return paragraphsOf([block]).map(({ spans: text, lists, marker, isCode }) => {
      const indent = indentOf(lists);
      if (isCode) {
        const part = { text, style: code, role: "Code" } as const;
        const cells = [this.cell(part, indent + SHADE_PADDING, SHADE_PADDING)];
        return { cells, spaceAbove: 3, spaceBelow: 3 };
      }
      const cell = this.cell({ text, style: body }, indent);
      if (marker === undefined) return { cells: [cell] };
      const mark = this.cell({
        text: [{ text: markerText(marker, lists.length) }],
        style: body,
      });
      return { cells: [{ ...mark, x: indent - MARKER_GAP * body.size - endOf(mark) }, cell] };
    });
  }
}
