import type { Printable } from "../../model/build/files";
import type { Diagnostic, Report } from "../../model/build/problems";
import { MIN_FONT_SIZE } from "../../model/resume/design";
import { pluralize } from "../../model/text/pluralize";
import { RIGHT_TO_LEFT } from "../../model/text/richText";
import type { FontAssets } from "../packageAssets";
import { type Fitted, fitResume } from "./fit";
import { pdfFontsOf } from "./fonts";
import { Typesetter } from "./lines";

const MAX_NAMED_CHARACTERS = 20;

export interface LaidOutResume extends Fitted {
  typesetter: Typesetter;
  flaw?: Flaw;
}

/** What the fonts cannot set. A missing emoji or symbol loses no word. */
interface Flaw {
  problem: string;
  isRightToLeft: boolean;
  losesWords: boolean;
}

/** `wayOut` completes the sentence "To fix that, …". */
export function flawWarning({ problem, isRightToLeft }: Flaw, wayOut: string): string {
  const lead = isRightToLeft
    ? "To fix that,"
    : "Name a font that can as pdf.font in hompy.yaml, or";
  return `${problem} ${lead} ${wayOut}.`;
}

/** For a file that is sent. One with unreadable words is not written. */
export function flawProblem(flaw: Flaw, file: string): Diagnostic {
  const message = flawWarning(flaw, "write a .docx file, and save that as a PDF");
  return { severity: flaw.losesWords ? "error" : "warning", file, message };
}

function flawOf({ rows }: Fitted, missing: string[]): Flaw | undefined {
  const runs = rows.flatMap(({ cells }) => cells.flatMap(({ lines }) => lines.flat()));
  const isRightToLeft = RIGHT_TO_LEFT.test([...runs.map(({ text }) => text), ...missing].join(""));
  if (isRightToLeft)
    return { problem: "The PDF cannot set right-to-left text.", isRightToLeft, losesWords: true };
  if (missing.length === 0) return undefined;
  const more = missing.length - MAX_NAMED_CHARACTERS;
  const named =
    missing.slice(0, MAX_NAMED_CHARACTERS).join(" ") + (more > 0 ? ` and ${more} more` : "");
  const losesWords = missing.some((one) => /\p{L}/u.test(one));
  return { problem: `The PDF's font cannot set ${named}.`, isRightToLeft, losesWords };
}

/** Fits a document into pages, without drawing it. Warns if it has more pages than were asked for. */
export async function layOutResume(
  printable: Printable,
  assets: FontAssets,
  report: Report,
): Promise<LaidOutResume> {
  const { design, document, pagesAt } = printable;
  const typesetter = new Typesetter(await pdfFontsOf(printable, assets, report));
  const fitted = fitResume(printable, typesetter);
  const { excessLines: lines, filled } = fitted;
  if (lines) {
    const [asked, excess] = [pluralize(design.pages ?? 1, "page"), pluralize(lines, "line")];
    const edition = `${document.language}, ${design.paper ?? "A4"}`;
    const message = `pdf.pages: The resume (${edition}) is ${excess} too long for ${asked}, even at ${MIN_FONT_SIZE} pt, so it has ${filled.length}. Cut that much, or list fewer pdf.sections.`;
    report({ severity: "warning", ...pagesAt, message });
  }
  return { ...fitted, typesetter, flaw: flawOf(fitted, [...typesetter.missing]) };
}
