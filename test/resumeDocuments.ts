// Resumes as PDFs, set as the common templates set them. Every value that must stay behind is SECRET.
import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";

const HANGUL = "node_modules/pretendard/dist/public/static/Pretendard-";

/**
 * Draws columns of lines. In a line, "# " makes a heading, "## " the name and "[12] " another size.
 * "*" opens bold text and "_" italics, "⇥" leads to the right margin, and "{url}" links what is
 * before it. "---" is a page break, and an empty line a gap.
 */
export function pdfOf(columns, options = {}): Promise<Buffer> {
  const pdf = new PDFDocument({ size: "A4", margin: 0, bufferPages: true, ...options });
  for (const { left = 50, right = 545, top = 50, text } of [columns].flat()) {
    let [y, page] = [top, 0];
    pdf.switchToPage(0);
    for (const line of text.split("\n")) {
      if (line === "---") {
        if (++page === pdf.bufferedPageRange().count) pdf.addPage();
        pdf.switchToPage(page);
        y = 50;
        continue;
      }
      const [, mark, own, indent, rest] = /^(#+ )?(?:\[([\d.]+)\] )?( *)(.*)/.exec(line);
      const size = Number(own ?? { "# ": 14, "## ": 24 }[mark] ?? 10);
      y += rest ? size * 1.2 + (mark ? 10 : 0) : 7;
      for (const [index, cell] of rest.split("⇥").entries()) {
        const [, style, words, link] = /^([*_]?)(.*?)(?:\{(.+)\})?$/.exec(cell);
        const isBold = style === "*" || mark;
        const latin = isBold ? "Helvetica-Bold" : style ? "Helvetica-Oblique" : "Helvetica";
        const hangul = `${HANGUL}${isBold ? "Bold" : "Regular"}.otf`;
        const width = pdf.font(/[가-힣]/.test(text) ? hangul : latin, size).widthOfString(words);
        const x = index > 0 ? right - width : left + indent.length * 3.2;
        pdf.text(words, x, y, { lineBreak: false, baseline: "alphabetic" });
        if (link) pdf.link(x, y - size, width, size * 1.2, link);
      }
    }
  }
  pdf.end();
  return buffer(pdf);
}

/** The employer first, with the dates and the place at the right margin. */
export const STACKED_RESUME = `## Inès Marsh
12 SECRET Street, Portland, OR 97201 | +1 503 555 0142 | ines@marsh.test
Date of birth: 3 SECRET 1999
GitHub{https://github.com/ines}
# Education
*Harbour University⇥Portland, OR
_B.S. in Computer Science, GPA: 3.8/4.0⇥_Aug. 2018 – May 2022
# Experience
*Crumb Labs⇥Seattle, WA
_Software Engineer⇥_June 2022 – Present
• Rewrote the oven scheduler, so that the night shift starts an hour later and still has every loaf out on
  time
• Cut the waste by a third

*Tidewater⇥Remote
_Backend Intern⇥_Jun – Aug 2021
• Measured the tides
# Projects
*Gauge | Rust, WebGPU{https://github.com/ines/gauge}⇥2021
• Draws the tide
# Technical Skills
Languages: C, Rust, SQL (Postgres, SQLite)
Tools: Git, Docker`;
