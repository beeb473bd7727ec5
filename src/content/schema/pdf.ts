import { z } from "zod";
import { MIN_FONT_SIZE, PDF_STYLES, POINTS_PER_MM } from "../../model/resume/design";
import { arrayOf, converted, enumOf, fact, fileName, group, setting, withAliases } from "./parts";

/** In the default order. Custom sections follow `publications`. */
export const PDF_SECTIONS = [
  ...["summary", "work", "education", "projects", "skills", "languages", "interests"],
  ...["certificates", "awards", "volunteer", "publications", "accomplishments", "references"],
] as const;

const POINTS_PER_UNIT = { mm: POINTS_PER_MM, cm: 10 * POINTS_PER_MM, in: 72, pt: 1 };
type Unit = keyof typeof POINTS_PER_UNIT;

/** Parses a length into points. The limits and a bare number are in `unit`. */
function length(unit: Unit, least: number, most: number, example: string) {
  return converted(`a length from ${least} to ${most} ${unit}, such as ${example}`, (written) => {
    const [, amount, own = unit] =
      /^(\d*\.?\d+) ?(mm|cm|in|pt)?$/.exec(written.toLowerCase()) ?? [];
    const points = Number(amount) * POINTS_PER_UNIT[own as Unit];
    const size = points / POINTS_PER_UNIT[unit];
    return size >= least && size <= most ? points : undefined;
  });
}

const pageCount = converted("a whole number from 1 to 99", (written) =>
  /^[1-9]\d?$/.test(written) ? Number(written) : undefined,
).meta({ type: "number", minimum: 1, maximum: 99 });

/** The keys of `pdf` that an application may override. */
export const PDF_LAYOUT_KEYS = {
  style: setting(enumOf(PDF_STYLES).optional(), "The typeface and the design.", "theme"),
  paper: setting(enumOf(["A4", "Letter"]).optional(), "The size of the pages.", "size"),
  pages: setting(pageCount.optional(), "Fits the resume into this many pages.", "maxPages", "fit"),
  margin: setting(
    withAliases(length("mm", 10, 40, "15mm or 0.6in").optional(), "margins"),
    "The margin on each side, such as 15mm or 0.6in.",
  ),
  fontSize: setting(
    length("pt", MIN_FONT_SIZE, 14, "10.5").optional(),
    "The size of the body text, in points.",
    "typeSize",
    "textSize",
  ),
  sections: setting(
    arrayOf(
      z.union([enumOf(PDF_SECTIONS), fact], { error: "Expected a section's name." }),
    ).optional(),
    "The sections, in order, with custom ones by title. Those that are not listed are left out.",
    "order",
  ),
};

export const pdfSchema = group({
  font: setting(fileName.optional(), "A TTF, OTF, WOFF or WOFF2 file in this folder."),
  boldFont: setting(fileName.optional(), "The font of the name and the headings."),
  ...PDF_LAYOUT_KEYS,
}).default({});
