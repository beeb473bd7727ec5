import { z } from "zod";
import { MIN_FONT_SIZE, PDF_STYLES, POINTS_PER_MM } from "../../model/resume/design";
import {
  arrayOf,
  converted,
  enumOf,
  fact,
  field,
  fileName,
  group,
  rare,
  withAliases,
  withControl,
} from "./parts";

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
  }).meta({ format: "fact" });
}

const pageCount = converted("a whole number from 1 to 99", (written) =>
  /^[1-9]\d?$/.test(written) ? Number(written) : undefined,
).meta({ type: "number", minimum: 1, maximum: 99 });

/** The keys of `pdf` that an application may override. */
export const PDF_LAYOUT_KEYS = {
  style: field(
    enumOf(PDF_STYLES).optional(),
    ["Style", "The typeface and the design."],
    ["스타일", "글꼴과 디자인입니다."],
    "theme",
  ),
  paper: field(
    enumOf(["A4", "Letter"]).optional(),
    ["Paper", "The size of the pages."],
    ["용지", "쪽의 크기입니다."],
    "size",
  ),
  pages: field(
    pageCount.optional(),
    ["Pages", "Fits the resume into this many pages."],
    ["쪽 수", "이력서를 이 쪽 수에 맞춥니다."],
    "maxPages",
    "fit",
  ),
  margin: field(
    withAliases(length("mm", 10, 40, "15mm or 0.6in").optional(), "margins"),
    ["Margin", "The margin on each side, such as 15mm or 0.6in."],
    ["여백", "사방의 여백입니다. 예: 15mm, 0.6in"],
  ),
  fontSize: field(
    length("pt", MIN_FONT_SIZE, 14, "10.5").optional(),
    ["Font size", "The size of the body text, in points."],
    ["글자 크기", "본문 글자의 크기(pt)입니다."],
    "typeSize",
    "textSize",
  ),
  sections: field(
    arrayOf(
      z.union([enumOf(PDF_SECTIONS), fact], { error: "Expected a section's name." }),
    ).optional(),
    [
      "Sections",
      "The sections, in order, with custom ones by title. Those that are not listed are left out.",
    ],
    ["섹션", "섹션의 순서입니다. 직접 만든 섹션은 제목으로 적고, 적지 않은 섹션은 빠집니다."],
    "order",
  ),
};

const fontName = rare(withControl(fileName.optional(), "font"));

export const pdfSchema = group({
  font: field(
    fontName,
    ["Font", "A TTF, OTF, WOFF or WOFF2 file in this folder."],
    ["글꼴", "이 폴더의 TTF, OTF, WOFF, WOFF2 파일입니다."],
  ),
  boldFont: field(
    fontName,
    ["Bold font", "The font of the name and the headings."],
    ["굵은 글꼴", "이름과 제목에 쓰는 글꼴입니다."],
  ),
  ...PDF_LAYOUT_KEYS,
}).default({});
