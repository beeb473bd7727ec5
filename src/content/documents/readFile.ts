import { posix } from "node:path";
import type { ListedFile } from "../../model/build/files";
import { type Diagnostic, messageOf } from "../../model/build/problems";
import { decodeFile } from "../folder/decodeText";
import { MEGABYTE } from "../folder/folder";
import { stemOf } from "../folder/listing";
import { MAX_MEDIA_MEGABYTES } from "../media/media";
import { DATE_KEYS } from "../privacy/frontMatterFlags";
import { UnreadableError } from "../syntax/tree";
import { type Moment, readMoment } from "../text/dates";
import { type SplitFile, splitFrontMatter, withoutFrontMatter } from "./frontMatter";

const MAX_DOCUMENT_MEGABYTES = 1;
export const DATED_NAME = /^(\d{4}-\d\d?-\d\d?)(?:[-_ .]+|$)/;

export interface DocumentFile extends SplitFile {
  file: ListedFile;
  /** The date prefix of the file name, or of the folder name for an index file. */
  nameDate?: string;
  problems: Diagnostic[];
}

export function momentOf({ fields, nameDate }: DocumentFile): Moment | undefined {
  const written = [...fields.texts(...DATE_KEYS).map(({ text }) => text), nameDate ?? ""];
  return written.map(readMoment).find(Boolean);
}

function textOf(file: ListedFile): string {
  return (file.size > MAX_MEDIA_MEGABYTES * MEGABYTE ? "" : decodeFile(file.read()))
    .slice(0, MAX_DOCUMENT_MEGABYTES * MEGABYTE)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu, "")
    .normalize();
}

export function readDocumentFile(file: ListedFile, needsOpeningFence: boolean): DocumentFile {
  const problems: Diagnostic[] = [];
  const add = (severity: Diagnostic["severity"], line: number | undefined, message: string) =>
    problems.push({ severity, file: file.name, line, message });
  const stem = stemOf(file.name);
  const isIndex = /^(index|readme)(\.|$)/i.test(stem);
  const nameDate = DATED_NAME.exec(isIndex ? posix.basename(posix.dirname(file.name)) : stem)?.[1];
  try {
    const text = textOf(file);
    if (file.size > MAX_DOCUMENT_MEGABYTES * MEGABYTE) {
      const limit = `the limit of ${MAX_DOCUMENT_MEGABYTES} MB`;
      add("error", undefined, `This is larger than ${limit}. Split it, or move pictures to files.`);
    }
    const warn = (line: number | undefined, message: string) => add("warning", line, message);
    return { ...splitFrontMatter(text, warn, needsOpeningFence), file, nameDate, problems };
  } catch (error) {
    add("error", error instanceof UnreadableError ? error.line : undefined, messageOf(error));
    return { ...withoutFrontMatter(""), file, nameDate, problems };
  }
}
