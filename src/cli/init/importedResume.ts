import { dirname, resolve } from "node:path";
import { MEGABYTE, openFolder } from "../../content/folder/folder";
import { MAX_TEXT_MEGABYTES } from "../../content/folder/siteFiles";
import { IMPORTED_FORMATS, type ImportedFormat } from "../../content/formats/formats";
import { exportFolderOf } from "../../content/formats/linkedInFolder";
import { type DocumentText, textOf } from "../../importers/document/lines";
import { importResume } from "../../importers/importResume";
import type { OwnerFile } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import { importReport, importSummary } from "./importReport";
import { loadResume } from "./loadResume";

/** A source within the import limits can still produce a resume that exceeds a site's limits. */
async function checkLoads(files: OwnerFile[], resume: OwnerFile, path: string): Promise<void> {
  if (resume.bytes.length > MAX_TEXT_MEGABYTES * MEGABYTE) {
    throw new PlainError(`Its resume would be larger than the limit of ${MAX_TEXT_MEGABYTES} MB.`);
  }
  const { diagnostics } = await loadResume(await openFolder(dirname(resolve(path))), resume, files);
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new PlainError(`Its resume could not be used: ${error.message}`);
}

/** Converts another tool's export into a resume.yaml and its photo. */
export async function importedResume(
  path: string,
  format: ImportedFormat,
  text?: DocumentText,
): Promise<OwnResume> {
  const { resume, draft } = await importResume(path, format, text);
  const files = [resume, ...(draft.photo ? [draft.photo] : [])];
  await checkLoads(files, resume, path);
  return {
    files,
    imported: {
      format,
      language: draft.language,
      source: (format === "linkedIn" && (await exportFolderOf(path))) || path,
      report: importReport(draft, IMPORTED_FORMATS[format]),
      summary: importSummary(draft),
      text: text?.lines.map((line) => (line.marker ? "• " : "") + textOf(line)).join("\n"),
    },
  };
}

export interface OwnResume {
  /** The resume comes first. */
  files: OwnerFile[];
  imported?: {
    format: ImportedFormat;
    source: string;
    report: string;
    summary: ReturnType<typeof importSummary>;
    language?: string;
    /** A document's text, as it was read. */
    text?: string;
  };
}
