import type { SiteContent } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { fill } from "../../model/i18n/fill";
import { RIGHT_TO_LEFT } from "../../model/text/richText";
import type { Typeface } from "../fonts/typeface";
import { STYLES } from "./blocks";
import { pdfFontsOf, type Weight } from "./fonts";
import { writeResume } from "./sections";
import { PdfSheet } from "./sheet";

const MAX_NAMED_CHARACTERS = 20;
const OWN_PDF = "put your own resume.pdf in the site folder";

function missingWarning(missing: string[]): string {
  const more = missing.length - MAX_NAMED_CHARACTERS;
  const named =
    missing.slice(0, MAX_NAMED_CHARACTERS).join(" ") + (more > 0 ? ` and ${more} more` : "");
  return `The PDF's font cannot set ${named}. Name a font that can as pdf.font in hompy.yaml, or ${OWN_PDF}.`;
}

/** `isFlawed` means that some text is unreadable: missing letters, or a right-to-left script. */
export async function resumePdf(
  content: SiteContent,
  builtIn: Record<Weight, Typeface>,
  report: Report,
): Promise<{ bytes: Uint8Array; isFlawed: boolean }> {
  const { site, pdf, resumeName } = content;
  const { owner, words, language } = site;
  const title = fill(words.resumeOf, { name: owner.name });
  const fonts = await pdfFontsOf(pdf, builtIn, report);
  const sheet = new PdfSheet(fonts, { title, author: owner.name, language, paper: pdf.paper });
  writeResume(sheet, pdf.resume, words);
  const footer = (page: number, pages: number) => fill(words.pageOf, { page, pages });
  const bytes = await sheet.finish(footer, STYLES.footer);

  const missing = [...sheet.typesetter.missing];
  const isRightToLeft = RIGHT_TO_LEFT.test(sheet.writtenText + missing.join(""));
  const isFlawed = isRightToLeft || missing.some((one) => /\p{L}/u.test(one));
  const outcome = isFlawed ? " Until then, links to the resume lead to its printable text." : "";
  const warn = (problem: string) =>
    report({ severity: "warning", file: resumeName, message: problem + outcome });
  if (isRightToLeft) warn(`The PDF cannot set right-to-left text. To fix that, ${OWN_PDF}.`);
  else if (missing.length > 0) warn(missingWarning(missing));
  return { bytes, isFlawed };
}
