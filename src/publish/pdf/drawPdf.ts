// Draws laid-out rows as a tagged PDF.
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { fill } from "../../model/i18n/fill";
import { sharedLang } from "../../model/i18n/languages";
import type { ResumeDocument } from "../../model/resume/resumeDocument";
import { Typeface } from "../fonts/typeface";
import { embeddable, type Face } from "./fonts";
import type { LaidOutResume } from "./layOutResume";
import { type FontRun, widthOfLine } from "./lines";
import type { PlacedRow } from "./paginate";
import { type Cell, endOf, SHADE_PADDING } from "./rows";
import type { TextStyle, Theme } from "./theme";

/** The baseline's distance from a line's top, as a share of the line's height. */
const BASELINE = 0.76;
const DIVIDER_COLOR = "#a9afba";

class PdfCanvas {
  readonly pdf: PDFKit.PDFDocument;
  private readonly fontNames = new Map<Typeface, string>();

  constructor(
    { title, name, language }: ResumeDocument,
    private readonly theme: Theme,
  ) {
    this.pdf = new PDFDocument({
      size: [theme.pageWidth, theme.pageHeight],
      margin: 0,
      pdfVersion: "1.7",
      tagged: true,
      displayTitle: true,
      bufferPages: true,
      lang: language,
      // No default font, so that pdfkit loads a standard font only for code blocks.
      font: "",
      // A fixed date keeps the output reproducible.
      info: { Title: title, Author: name.text, Creator: "Hompy", CreationDate: new Date(0) },
    });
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

  text(run: FontRun, style: TextStyle, x: number, y: number): void {
    const { text, span, face, width, isOblique: oblique } = run;
    // URIs in a PDF must be ASCII, so let `URL` encode the link.
    const link = span.link && { link: new URL(span.link).href, textWidth: width };
    this.pdf
      .font(this.nameOf(face))
      .fontSize(style.size)
      .fillColor((span.link && style.linkColor) || style.color)
      .text(text, x, y, { lineBreak: false, baseline: "alphabetic", oblique, ...link });
  }

  private fill(box: [x: number, y: number, width: number, height: number], color: string): void {
    this.pdf.markContent("Artifact", { type: "Layout" });
    this.pdf.rect(...box).fill(color);
    this.pdf.endMarkedContent();
  }

  /**
   * Poppler reads text at the right margin as a second column, and so lists the dates after all the
   * jobs. A span whose ActualText stands for the gap keeps the line whole, and its fields apart.
   */
  private bridge(before: Cell, { x }: Cell, y: number): void {
    const last = before.lines[0]?.at(-1);
    if (!last) return;
    const { style } = before;
    const space = { ...last, text: " ", span: { text: " " } };
    const { margin, pageHeight } = this.theme;
    // Poppler places the span by the font and the axes at its end. pdfkit resets both after a text.
    const flip = () => this.pdf.save().transform(1, 0, 0, -1, 0, pageHeight);
    const { id } = Reflect.get(flip().font(this.nameOf(last.face)), "_font");
    this.pdf.addContent(`/${id} ${style.size} Tf`).markContent("Span", { actual: " | " });
    flip();
    this.text(space, style, margin + endOf(before), y);
    this.text(space, style, margin + x - last.face.widthOf(" ", style.size), y);
    this.pdf.restore().endMarkedContent().restore();
  }

  row({ cells, places, pitch, hasRule, end }: PlacedRow, root: PDFKit.PDFStructureElement): void {
    const { margin, width, rule } = this.theme;
    for (const [at, cell] of cells.entries()) {
      const { lines, style, role = "P" } = cell;
      const lang = sharedLang(lines.flat().map(({ span }) => span.lang));
      const element = this.pdf.struct(role, { lang });
      root.add(element);
      for (const [index, { page, top }] of places.entries()) {
        this.pdf.switchToPage(page);
        const y = top + pitch * BASELINE;
        let x = margin + cell.x;
        const before = cell.after && cells[at - 1];
        if (before) element.add(() => this.bridge(before, cell, y));
        if (before && cell.after === "divider") {
          const middle = margin + (endOf(before) + cell.x) / 2;
          this.fill([middle - 0.25, y - style.size * 0.76, 0.5, style.size * 0.9], DIVIDER_COLOR);
        }
        if (style.shade) {
          const left = x - SHADE_PADDING;
          this.fill([left, top, margin + width - left, pitch + 0.2], style.shade);
        }
        for (const run of lines[index] ?? []) {
          const draw = () => this.text(run, style, x, y);
          element.add(run.span.link ? this.pdf.struct("Link", { alt: run.text }, [draw]) : draw);
          x += run.width;
        }
      }
      element.end();
    }
    if (hasRule) this.fill([margin, end.top + 0.5, width, 0.5], rule);
  }
}

export function drawPdf(
  document: ResumeDocument,
  { theme, rows, filled, typesetter }: LaidOutResume,
): Promise<Uint8Array> {
  const canvas = new PdfCanvas(document, theme);
  const { pdf } = canvas;
  const style = { ...theme.styles.contact, color: theme.styles.aside.color };
  // The running header comes first on its page. As a footer, parsers would take it for a job.
  for (let page = 2; page <= filled.length; page++) {
    pdf.addPage();
    const number = fill(document.pageOf, { page, pages: filled.length });
    const text = `${document.name.text} · ${number}`;
    const line = typesetter.lines(text, style, theme.width).at(-1) ?? [];
    let x = theme.margin + theme.width - widthOfLine(line);
    pdf.markContent("Artifact", { type: "Pagination" });
    for (const run of line) {
      canvas.text(run, style, x, theme.margin - 4);
      x += run.width;
    }
    pdf.endMarkedContent();
  }
  const root = pdf.struct("Document");
  pdf.addStructure(root);
  for (const row of rows) canvas.row(row, root);
  root.end();
  pdf.end();
  return buffer(pdf);
}
