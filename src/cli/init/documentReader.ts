// The entry point of the process that `readDocument` starts.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { DocumentText } from "../../importers/document/lines";
import { messageOf, PlainError } from "../../model/build/problems";
import { DIST } from "../packageRoot";

export type DocumentReply = { text: DocumentText } | { refusal: string };

async function read(format?: string, path = ""): Promise<DocumentText> {
  if (format === "word") {
    const { readWord } = await import("../../importers/document/word/readWord");
    return readWord(await readFile(path));
  }
  const { readPdf } = await import("../../importers/document/pdf/readPdf");
  return readPdf(await readFile(path), join(DIST, "cmaps"));
}

const reply: DocumentReply = await read(...process.argv.slice(2)).then(
  (text) => ({ text }),
  (error: unknown) => ({
    refusal:
      error instanceof PlainError ? error.message : `It cannot be read: ${messageOf(error)}.`,
  }),
);
process.send?.(reply, () => process.exit());
