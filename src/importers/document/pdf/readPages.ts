// Reads a PDF's text, fonts and links with PDF.js.
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { toLink } from "../../../content/text/links";
import { messageOf, PlainError } from "../../../model/build/problems";
import { checkCount, MAX_PAGES } from "../limits";
import type { Span } from "../lines";

/** `y` is the baseline, from the top of the page. */
export interface Run extends Span {
  x: number;
  y: number;
  width: number;
}

export interface PdfPage {
  runs: Run[];
  height: number;
}

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;
type Operators = Awaited<ReturnType<Page["getOperatorList"]>>;
type Matrix = number[];
interface LinkBox {
  link: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

// PDF.js passes fonts on with this method, which Node 20 lacks.
if (!("transferToFixedLength" in ArrayBuffer.prototype)) {
  Reflect.set(
    ArrayBuffer.prototype,
    "transferToFixedLength",
    function (this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  );
}

const BOLD = /bold|black|heavy|demi|semib|-medi(ital)?$|[-_]bd|bx|cmb\d|sx\d|\dtb\b|TB$/i;
const ITALIC = /ital|oblique|slant|(cm|sf|ec)(bx|ss)?(ti|sl|si|i)\d|[-_]?(It|TI)$/i;
/** The width of a bullet that is drawn as a shape, as browsers do. */
const DOT_SIZE = { min: 1.8, max: 6 };

const times = ([a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: Matrix, x = 0, y = 0, w = 1) =>
  [a * x + c * y + e * w, b * x + d * y + f * w] as const;
const product = (outer: Matrix, [a, b, c, d, e, f]: Matrix) => [
  ...times(outer, a, b, 0),
  ...times(outer, c, d, 0),
  ...times(outer, e, f),
];

async function dotsOf({ fnArray, argsArray }: Operators, toPage: Matrix): Promise<Run[]> {
  const { OPS } = await getResolvedPDFJS();
  const [stack, dots]: [Matrix[], Run[]] = [[], []];
  let matrix = toPage;
  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index];
    if (operator === OPS.save) stack.push(matrix);
    else if (operator === OPS.restore) matrix = stack.pop() ?? matrix;
    else if (operator === OPS.transform) matrix = product(matrix, args);
    else if (operator === OPS.constructPath && args[0] !== OPS.endPath && args[2]) {
      const [x1, y1] = times(matrix, args[2][0], args[2][1]);
      const [x2, y2] = times(matrix, args[2][2], args[2][3]);
      const [width, height] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
      if (width < DOT_SIZE.min || width > DOT_SIZE.max || Math.abs(width - height) > 0.5) continue;
      const [x, y] = [Math.min(x1, x2), Math.max(y1, y2) + 1.5];
      dots.push({ text: "•", font: "", size: 8, x, y, width });
    }
  }
  return dots;
}

/** Glyph positions are not known, so each word's place is estimated from its offset. */
function withLinks(run: Run, boxes: LinkBox[]): Run[] {
  const { text, x, y, width, size } = run;
  const middle = y - size / 3;
  const near = boxes.filter(
    (box) => box.top < middle && middle < box.bottom && box.left < x + width && x < box.right,
  );
  if (near.length === 0) return [run];
  const step = width / text.length;
  return [...text.matchAll(/\S+\s*|\s+/g)].map(({ 0: word, index }) => {
    const centre = x + step * (index + word.trimEnd().length / 2);
    const { link } = near.find(({ left, right }) => left <= centre && centre <= right) ?? {};
    return { ...run, text: word, x: x + step * index, width: step * word.length, link };
  });
}

async function readPage(page: Page): Promise<PdfPage> {
  const { height, transform } = page.getViewport({ scale: 1 });
  // Only drawing a page tells the real names of its fonts, and so which text is bold.
  const [operators, { items }, annotations] = await Promise.all([
    page.getOperatorList({ annotationMode: 0 }),
    page.getTextContent(),
    page.getAnnotations(),
  ]);
  const boxes = annotations.flatMap(({ url, rect }): LinkBox[] => {
    const link = typeof url === "string" && toLink(url);
    const [left, bottom] = times(transform, rect[0], rect[1]);
    const [right, top] = times(transform, rect[2], rect[3]);
    return link ? [{ link, left, right, top, bottom }] : [];
  });
  const runs = items.flatMap((item) => {
    if (!("str" in item) || !item.str) return [];
    const [, , slant = 0, rise = 0, x = 0, y = 0] = product(transform, item.transform);
    const { name = item.fontName } = page.commonObjs.has(item.fontName)
      ? page.commonObjs.get(item.fontName)
      : {};
    const font = String(name).replace(/^[A-Z]{6}\+|-Identity-H$/g, "");
    const size = Math.abs(rise) || Math.abs(slant);
    const isItalic = ITALIC.test(font) || Math.abs(slant) > size / 10;
    const style = { font, size, isBold: BOLD.test(font), isItalic };
    return withLinks({ ...style, text: item.str, x, y, width: item.width }, boxes);
  });
  return { runs: [...runs, ...(await dotsOf(operators, transform))], height };
}

function explain(error: unknown): never {
  if (error instanceof PlainError) throw error;
  throw new PlainError(
    error instanceof Error && error.name === "PasswordException"
      ? "This PDF needs a password. Save a copy without one."
      : `This PDF is damaged or cut short (${messageOf(error).replace(/\.$/, "")}).`,
  );
}

/** `cMapFolder` has Adobe's CMap files. Without them, PDF.js silently drops some CJK text. */
export async function readPages(bytes: Uint8Array, cMapFolder: string) {
  // `maxImageSize` skips every picture. They are most of the work, and none is imported.
  const options = { cMapUrl: `${cMapFolder}/`, cMapPacked: true, maxImageSize: 0, verbosity: 0 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch(explain);
  if (pdf.numPages > MAX_PAGES) {
    throw new PlainError(
      `It has ${pdf.numPages} pages, and the limit for a resume is ${MAX_PAGES}.`,
    );
  }
  const pages: PdfPage[] = [];
  let characters = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number).then(readPage).catch(explain);
    for (const { text } of page.runs) characters += text.length;
    checkCount("characters", characters);
    pages.push(page);
  }
  const { info } = await pdf.getMetadata().catch(explain);
  const maker = `${Reflect.get(info, "Creator")} ${Reflect.get(info, "Producer")}`;
  return { pages, isHyphenated: /TeX|dvipdf|typst|rendercv/i.test(maker) };
}
