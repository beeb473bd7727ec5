import { type Line, lettersOf } from "./lines";
import { writeMarks } from "./writeMarks";

const isFilled = ({ nodes }: Line) => lettersOf(nodes) !== "";
const isInList = (line?: Line) => Boolean(line?.marker ?? line?.depth);

/** Serializes paragraphs and lists as one resume string. */
export function writeText(lines: Line[]): string | undefined {
  const written = lines.filter(isFilled).map((line, index, all) => {
    // Without a blank line, Hompy may read two paragraphs as one hard-wrapped paragraph.
    const gap = index === 0 ? "" : line.marker && isInList(all[index - 1]) ? "\n" : "\n\n";
    const indent = index === 0 ? "" : "  ".repeat(line.depth);
    return gap + indent + (line.marker ? `${line.marker} ` : "") + writeMarks(line.nodes);
  });
  return written.join("") || undefined;
}

/** A single list becomes the highlights. Several stay in the text, each under its own heading. */
export function writeWithHighlights(all: Line[]): { text?: string; highlights: string[] } {
  const lines = all.filter(isFilled);
  const list = lines.slice(lines.findIndex(isInList), lines.findLastIndex(isInList) + 1);
  const isBullet = ({ marker, depth }: Line) => marker === "-" && depth === 0;
  const isOneList = list[0] && isBullet(list[0]) && list.every((one) => isBullet(one) || one.depth);
  if (!isOneList) return { text: writeText(lines), highlights: [] };

  const items: Line[][] = [];
  for (const line of list) {
    if (line.depth === 0) items.push([{ ...line, marker: undefined }]);
    else items.at(-1)?.push(line);
  }
  return {
    text: writeText(lines.filter((line) => !isInList(line))),
    highlights: items.flatMap((item) => writeText(item) ?? []),
  };
}
