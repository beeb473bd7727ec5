import { open, stat } from "node:fs/promises";
import { basename } from "node:path";
import { extensionOf } from "../../model/build/files";
import { formatOfTree } from "./formatOfTree";
import type { ResumeFormat } from "./formats";
import { isProfile } from "./linkedInFiles";
import { findProfileFolder } from "./linkedInFolder";
import { readSourceTree } from "./readSourceTree";

export const RESUME_IN_NAME = /r[eé]sum[eé]|(?<![a-z])cv(?![a-z])|curriculum|lebenslauf|이력서/i;

const EXTENSIONS = new Map<string, ResumeFormat>([
  ["pdf", "pdf"],
  ["doc", "oldWord"],
  ["docx", "word"],
  ["odt", "openDocument"],
  ["pages", "pages"],
  ["rtf", "richText"],
  ["tex", "latex"],
  ["typ", "typst"],
]);
/** Enough for the central directory at the end of a LinkedIn export's zip. */
const PEEKED_BYTES = 256 * 1024;

/** The start and end of a file as Latin-1, so one character per byte. */
async function peek(path: string, size: number): Promise<string> {
  const file = await open(path);
  try {
    const length = Math.min(size, PEEKED_BYTES);
    const bytes = Buffer.alloc(2 * length);
    await file.read(bytes, 0, length, 0);
    await file.read(bytes, length, length, size - length);
    return bytes.toString("latin1");
  } finally {
    await file.close();
  }
}

function formatOfBytes(bytes: string, name: string): ResumeFormat | undefined {
  if (bytes.startsWith("%PDF-")) return "pdf";
  if (bytes.startsWith("PK")) {
    if (bytes.includes("word/document.xml")) return "word";
    return /linkedin/i.test(name) || /Profile\.csv/i.test(bytes) ? "linkedIn" : undefined;
  }
  return /^[^<]{0,9}</.test(bytes) && /europass|SkillsPassport/i.test(bytes)
    ? "europass"
    : undefined;
}

/** Detects a file's or folder's format. Builds use this too, so it needs no zip or CSV library. */
export async function formatOfFile(path: string): Promise<ResumeFormat | undefined> {
  const [name, extension, stats] = [basename(path), extensionOf(path), await stat(path)];
  if (stats.isDirectory()) return (await findProfileFolder(path)) ? "linkedIn" : undefined;
  if (!stats.isFile()) return undefined;
  if (isProfile(name)) return "linkedIn";
  const { tree } = /^(json|ya?ml)$/.test(extension) ? await readSourceTree(path) : {};
  if (typeof tree === "object") return formatOfTree(tree);
  const certain = EXTENSIONS.get(extension) ?? formatOfBytes(await peek(path, stats.size), name);
  if (certain) return certain;
  return /^(md|txt|html?)$/.test(extension) && RESUME_IN_NAME.test(name) ? "freeText" : undefined;
}
