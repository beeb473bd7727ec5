// Reads a Word file's body, tables, text boxes, headers and footers. Comments are not read.
import { PlainError } from "../../../model/build/problems";
import { type DocumentText, type Line, textOf } from "../lines";
import { PartReader } from "./partReader";
import { wordParts } from "./wordParts";
import { WordStyles } from "./wordStyles";

export async function readWord(bytes: Uint8Array): Promise<DocumentText> {
  const parts = await wordParts(bytes);
  const styles = new WordStyles(parts.get("styles.xml"), parts.get("numbering.xml"));
  let hidden = 0;
  function linesOf(name: string): Line[] {
    const reader = new PartReader(styles, parts.get(`_rels/${name}.rels`));
    const lines = reader.blocks(parts.get(name));
    hidden += reader.hidden;
    return lines;
  }
  // Contacts often stand in a header or a footer, which each section of the file repeats.
  const names = [...parts.keys()]
    .filter((name) => /^(header|footer)/.test(name))
    .sort()
    .reverse();
  const margins = [...new Map(names.flatMap(linesOf).map((line) => [textOf(line), line])).values()];
  const kept = margins.filter(
    (line) =>
      !/^[^\p{L}]*$/u.test(textOf(line).replace(/\b(page|of)\b|^\d{1,2}$/gi, "")) ||
      /\d{3}/.test(textOf(line)),
  );
  const lines = [...kept, ...linesOf("document.xml")];
  if (lines.length === 0) {
    throw new PlainError(
      "This Word file has no text. If it holds a picture of a resume, that is a scan, which cannot be read.",
    );
  }
  const skipped = { margins: margins.length - kept.length, hidden };
  return { lines, skipped, scannedPages: [] };
}
