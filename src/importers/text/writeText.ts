import { plainTextOf, type RichLine } from "./lines";
import { serializeLine } from "./writeMarks";

const isFilled = ({ nodes }: RichLine) => plainTextOf(nodes) !== "";
const isInList = (line?: RichLine) => Boolean(line?.marker ?? line?.depth);

/** Serializes paragraphs and lists as one resume string. */
export function writeText(lines: RichLine[]): string | undefined {
  const written = lines.filter(isFilled).map((line, index, all) => {
    // Without a blank line, Hompy may read two paragraphs as one hard-wrapped paragraph.
    const gap = index === 0 ? "" : line.marker && isInList(all[index - 1]) ? "\n" : "\n\n";
    const indent = index === 0 ? "" : "  ".repeat(line.depth);
    return gap + indent + (line.marker ? `${line.marker} ` : "") + serializeLine(line.nodes);
  });
  return written.join("") || undefined;
}

/** A single list becomes the highlights. Several stay in the text, each under its own heading. */
export function writeWithHighlights(all: RichLine[]): { text?: string; highlights: string[] } {
  const lines = all.filter(isFilled);
  const list = lines.slice(lines.findIndex(isInList), lines.findLastIndex(isInList) + 1);
  const isBullet = ({ marker, depth }: RichLine) => marker === "-" && depth === 0;
  const isOneList = list[0] && isBullet(list[0]) && list.every((one) => isBullet(one) || one.depth);
  if (!isOneList) return { text: writeText(lines), highlights: [] };

  const items: RichLine[][] = [];
  for (const line of list) {
    if (line.depth === 0) items.push([{ ...line, marker: undefined }]);
    else items.at(-1)?.push(line);
  }
  return {
    text: writeText(lines.filter((line) => !isInList(line))),
    highlights: items.flatMap((item) => writeText(item) ?? []),
  };
}
