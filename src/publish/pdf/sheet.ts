import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { sharedLang } from "../../model/i18n/languages";
import { Typeface } from "../fonts/typeface";
import { embeddable, type Face, type PdfFonts, type Weight } from "./fonts";
import { type FontRun, type PdfLine, Typesetter, widthOfLine } from "./lines";
import type { Text } from "./spans";

export interface TextStyle {
  font: Weight;
  size: number;
  color: string;
  linkColor?: string;
  /** The colour of a band behind each line. */
  shade?: string;
}

interface CellOptions {
  role?: "H1" | "H2" | "H3" | "P" | "Code";
  indent?: number;
  /** The right indent. */
  inset?: number;
}

/** Text that is broken into lines, and so has a known size. */
export interface PdfCell extends CellOptions {
  lines: PdfLine[];
  style: TextStyle;
}

export interface Row {
  cells: PdfCell[];
  spaceAbove?: number;
  spaceBelow?: number;
  /** The colour of a rule under the row. */
  rule?: string;
}

const MARGIN = { top: 44, bottom: 52, left: 48, right: 48 };
export const SHADE_PADDING = 5;
/** A group of rows taller than this may split across pages, rather than leave a large gap. */
const MAX_UNBROKEN_HEIGHT = 190;
/** A group that may split still needs this much space to start on the current page. */
const MIN_HEIGHT_BEFORE_BREAK = 100;

const pitchOf = ({ cells }: Row) => Math.max(...cells.map(({ style }) => style.size)) * 1.2 + 2.2;
const lineCountOf = ({ cells }: Row) => Math.max(...cells.map(({ lines }) => lines.length));
const heightOf = (row: Row) =>
  (row.spaceAbove ?? 0) + lineCountOf(row) * pitchOf(row) + (row.spaceBelow ?? 0);

/** Writes rows down the pages of a tagged PDF. It has no resume-specific logic. */
export class PdfSheet {
  readonly width: number;
  readonly typesetter: Typesetter;
  writtenText = "";
  private readonly pdf: PDFKit.PDFDocument;
  private readonly root: PDFKit.PDFStructureElement;
  private readonly fontNames = new Map<Typeface, string>();
  private y = MARGIN.top;
  private page = 0;

  constructor(
    fonts: PdfFonts,
    about: { title: string; author: string; language: string; paper: string },
  ) {
    this.typesetter = new Typesetter(fonts);
    this.pdf = new PDFDocument({
      size: about.paper,
      margins: MARGIN,
      pdfVersion: "1.7",
      tagged: true,
      displayTitle: true,
      bufferPages: true,
      lang: about.language,
      // No default font, so that pdfkit loads a standard font only for code blocks.
      font: "",
      // A fixed date keeps the output reproducible.
      info: {
        Title: about.title,
        Author: about.author,
        Creator: "Hompy",
        CreationDate: new Date(0),
      },
    });
    this.width = this.pdf.page.width - MARGIN.left - MARGIN.right;
    this.root = this.pdf.struct("Document");
    this.pdf.addStructure(this.root);
  }

  cell(text: Text, style: TextStyle, placing: CellOptions = {}): PdfCell {
    const width = this.width - (placing.indent ?? 0) - (placing.inset ?? 0);
    return { ...placing, style, lines: this.typesetter.lines(text, style, width) };
  }

  /** The width of the text's first line, after wrapping to the page. */
  widthOf(text: Text, style: TextStyle): number {
    return widthOfLine(this.cell(text, style).lines[0] ?? []);
  }

  private nameOf(face: Face): string {
    if (!(face instanceof Typeface)) return "Courier";
    let name = this.fontNames.get(face);
    if (name === undefined) {
      name = `font${this.fontNames.size}`;
      // pdfkit also accepts a fontkit font, although its types omit that.
      this.pdf.registerFont(name, embeddable(face) as unknown as Buffer);
      this.fontNames.set(face, name);
    }
    return name;
  }

  private draw({ text, span, face, width }: FontRun, style: TextStyle, x: number, y: number): void {
    const options = { lineBreak: false, baseline: "alphabetic", oblique: span.italic } as const;
    // URIs in a PDF must be ASCII, so let `URL` encode the link.
    const link = span.link && { link: new URL(span.link).href, textWidth: width };
    this.pdf
      .font(this.nameOf(face))
      .fontSize(style.size)
      .fillColor((span.link && style.linkColor) || style.color)
      .text(text, x, y, { ...options, ...link });
  }

  private fill(box: [x: number, y: number, width: number, height: number], color: string): void {
    this.pdf.markContent("Artifact", { type: "Layout" });
    this.pdf.rect(...box).fill(color);
    this.pdf.endMarkedContent();
  }

  private ensureSpace(points: number): void {
    if (this.y === MARGIN.top || this.y + points <= this.pdf.page.maxY()) return;
    this.pdf.addPage();
    this.page++;
    this.y = MARGIN.top;
  }

  private writeRow(row: Row): void {
    const [pitch, count] = [pitchOf(row), lineCountOf(row)];
    if (this.y > MARGIN.top) this.y += row.spaceAbove ?? 0;
    const places = Array.from({ length: count }, (_, index) => {
      // No widows or orphans: at least two lines go on each page.
      const needed = index === 0 && count <= 3 ? count : index === 0 || index === count - 2 ? 2 : 1;
      this.ensureSpace(needed * pitch);
      this.y += pitch;
      return { page: this.page, baseline: this.y - pitch * 0.3 };
    });

    for (const { lines, style, role = "P", indent = 0 } of row.cells) {
      this.writtenText += lines.map((line) => line.map(({ text }) => text).join("")).join(" ");
      const lang = sharedLang(lines.flat().map(({ span }) => span.lang));
      const element = this.pdf.struct(role, { lang });
      this.root.add(element);
      for (const [index, { page, baseline }] of places.entries()) {
        this.pdf.switchToPage(page);
        let x = MARGIN.left + indent;
        if (style.shade) {
          const [left, top] = [x - SHADE_PADDING, baseline - pitch * 0.7];
          this.fill([left, top, MARGIN.left + this.width - left, pitch + 0.2], style.shade);
        }
        for (const piece of lines[index] ?? []) {
          const draw = () => this.draw(piece, style, x, baseline);
          element.add(
            piece.span.link ? this.pdf.struct("Link", { alt: piece.text }, [draw]) : draw,
          );
          x += piece.width;
        }
      }
      element.end();
    }
    if (row.rule) this.fill([MARGIN.left, this.y, this.width, 0.75], row.rule);
    this.y += row.spaceBelow ?? 0;
  }

  /** Writes rows that belong together, on one page if they are not too tall. */
  write(rows: Row[]): void {
    const height = rows.reduce((sum, row) => sum + heightOf(row), 0);
    this.ensureSpace(height > MAX_UNBROKEN_HEIGHT ? MIN_HEIGHT_BEFORE_BREAK : height);
    for (const row of rows) this.writeRow(row);
  }

  finish(footer: (page: number, pages: number) => string, style: TextStyle): Promise<Uint8Array> {
    this.root.end();
    for (let page = 0; this.page > 0 && page <= this.page; page++) {
      this.pdf.switchToPage(page);
      const [line = []] = this.cell(footer(page + 1, this.page + 1), style).lines;
      let x = MARGIN.left + this.width - widthOfLine(line);
      this.pdf.markContent("Artifact", { type: "Pagination" });
      for (const piece of line) {
        this.draw(piece, style, x, this.pdf.page.height - 30);
        x += piece.width;
      }
      this.pdf.endMarkedContent();
    }
    this.pdf.end();
    return buffer(this.pdf);
  }
}
