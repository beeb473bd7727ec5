import { PlainError } from "../../../model/build/problems";
import { checkCount } from "../limits";
import { bodySizeOf, type DocumentText, textOfCell } from "../lines";
import { columnsOf } from "./columns";
import { fragmentsOf } from "./fragments";
import { withoutMargins } from "./margins";
import { paragraphsOf } from "./paragraphs";
import { readPages } from "./readPages";

/** A page with fewer letters than this is a picture, perhaps with a scanner's stamp. */
const MIN_LETTERS = 30;
const SCAN =
  "This PDF is a scan: its pages are pictures, with no text to read. Export it again from the program that made it.";

export async function readPdf(bytes: Uint8Array, cMapFolder: string): Promise<DocumentText> {
  const { pages: read, isHyphenated } = await readPages(bytes, cMapFolder);
  const all = read.map(({ runs }, page) => fragmentsOf(runs, page));
  for (const { length } of all) checkCount("separate pieces of text on one page", length);
  const texts = all.map((page) => page.map(textOfCell).join(" "));
  const scannedPages = texts.flatMap((text, index) =>
    text.replace(/\P{L}/gu, "").length < MIN_LETTERS ? index + 1 : [],
  );
  if (scannedPages.length === read.length) throw new PlainError(SCAN);

  const { pages, count } = withoutMargins(
    all,
    read.map(({ height }) => height),
  );
  const hyphens = {
    words: new Set(
      texts
        .join(" ")
        .toLowerCase()
        .match(/\p{L}+(-\p{L}+)*/gu),
    ),
    isHyphenated,
  };
  const lines = columnsOf(pages, bodySizeOf(pages.flat())).flatMap((fragments, column) =>
    paragraphsOf(fragments, column, hyphens),
  );
  return { lines, skipped: { margins: count, hidden: 0 }, scannedPages };
}
