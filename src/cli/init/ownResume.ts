import { stat } from "node:fs/promises";
import { RESUME_NAMES } from "../../content/folder/fileNames";
import { formatOfFile } from "../../content/formats/formatOfFile";
import {
  isDocument,
  isImported,
  isUnsupported,
  type ResumeFormat,
  unsupportedMessage,
} from "../../content/formats/formats";
import { extensionOf } from "../../model/build/files";
import { codeOf, PlainError } from "../../model/build/problems";
import type { OwnResume } from "./importedResume";
import { readDocument } from "./readDocument";

const SUPPORTED_FORMATS =
  "--from takes a PDF, a Word file (.docx), a JSON Resume (.json, .yaml or .yml), a LinkedIn data export (its zip or its folder), or a file from Reactive Resume or RenderCV.";

async function otherResume(path: string, format: ResumeFormat | undefined): Promise<OwnResume> {
  if (isUnsupported(format)) throw new PlainError(unsupportedMessage(format));
  // The LinkedIn importer can explain why a zip or CSV file is not a valid export.
  const mayBeExport = /^(zip|csv)$/.test(extensionOf(path)) && (await stat(path)).isFile();
  if (!isImported(format) && !mayBeExport) throw new PlainError(SUPPORTED_FORMATS);
  // Imported lazily, and while the other process reads the file.
  const [text, { importedResume }] = await Promise.all([
    isDocument(format) ? readDocument(path, format) : undefined,
    import("./importedResume"),
  ]);
  return importedResume(path, isImported(format) ? format : "linkedIn", text);
}

/** Resolves to the files to write for `--from`. `keepsFaulty` is for the wizard, whose forms show errors. */
export async function ownResume(path: string, { keepsFaulty = false } = {}): Promise<OwnResume> {
  function refuse(error: unknown): never {
    if (codeOf(error) === "ENOENT") throw new PlainError(`There is no file ${path}.`);
    if (!(error instanceof PlainError)) throw error;
    throw new PlainError(`${path}: ${error.message} Nothing was written.`);
  }
  const format = await formatOfFile(path).catch(refuse);
  const name = `resume.${extensionOf(path)}`;
  const isCopied = RESUME_NAMES.includes(name) && !isImported(format) && !isUnsupported(format);
  return isCopied
    ? { files: await (await import("./copiedResume")).copiedFiles(path, name, keepsFaulty) }
    : otherResume(path, format).catch(refuse);
}
