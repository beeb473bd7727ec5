import { PlainError } from "../../model/build/problems";
import { type Line, textOf } from "./lines";

export const MAX_MEGABYTES = 20;
export const MAX_PAGES = 20;
export const MAX_SECONDS = 10;
/** Of all the XML that is read from a Word file, unpacked. */
export const MAX_XML_MEGABYTES = 10;

const MAX_COUNTS = {
  characters: 150_000,
  lines: 2000,
  "characters in one paragraph": 5000,
  "separate pieces of text on one page": 2000,
};

export function checkCount(what: keyof typeof MAX_COUNTS, count: number): void {
  if (count <= MAX_COUNTS[what]) return;
  const limit = MAX_COUNTS[what].toLocaleString("en");
  throw new PlainError(`It has more than the limit of ${limit} ${what}.`);
}

export function checkLines(lines: Line[]): void {
  const lengths = lines.map((line) => textOf(line).length);
  checkCount("lines", lines.length);
  checkCount(
    "characters",
    lengths.reduce((sum, length) => sum + length, 0),
  );
  checkCount("characters in one paragraph", Math.max(...lengths));
}
