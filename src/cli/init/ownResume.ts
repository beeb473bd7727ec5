import { realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, normalize } from "node:path";
import { RESUME_NAMES } from "../../content/folder/fileNames";
import { openFolder } from "../../content/folder/folder";
import { MAX_TEXT_MEGABYTES } from "../../content/folder/siteFiles";
import { formatOfFile } from "../../content/formats/formatOfFile";
import {
  isImported,
  isUnsupported,
  type ResumeFormat,
  unsupportedMessage,
} from "../../content/formats/formats";
import { extensionOf, type OwnerFile } from "../../model/build/files";
import { codeOf, PlainError } from "../../model/build/problems";
import { printProblems } from "../build/pipeline";
import type { OwnResume } from "./importedResume";
import { loadResume } from "./loadResume";

const SUPPORTED_FORMATS =
  "--from takes a JSON Resume (.json, .yaml or .yml), a LinkedIn data export (its zip or its folder), or a file from Reactive Resume or RenderCV.";

/** An exact copy of a JSON Resume and the images it references. Throws if it has errors. */
async function copiedFiles(path: string, name: string): Promise<OwnerFile[]> {
  const real = await realpath(path);
  const folder = await openFolder(dirname(real));
  const { bytes } = await folder.read(basename(real), MAX_TEXT_MEGABYTES);
  const resume = { name, bytes };
  const { content, diagnostics } = await loadResume(folder, resume);
  printProblems(
    ".",
    diagnostics.map((diagnostic) => ({ ...diagnostic, file: path })),
  );
  if (!content) throw new PlainError("Nothing was written.");

  const { photo, pictures } = content.files;
  const named = [
    ...(photo ? [photo] : []),
    ...pictures.map(({ file }) => ({ name: file.name, bytes: file.read() })),
  ];
  const copies = new Map(
    named.map(({ name, bytes }) => [normalize(name.replaceAll("\\", "/")), bytes]),
  );
  const isCopied = (name: string) => !isAbsolute(name) && !/^(\.\.|data:)/.test(name);
  return [
    resume,
    ...[...copies].flatMap(([name, bytes]) => (isCopied(name) ? { name, bytes } : [])),
  ];
}

async function otherResume(path: string, format: ResumeFormat | undefined): Promise<OwnResume> {
  if (isUnsupported(format)) throw new PlainError(unsupportedMessage(format));
  // The LinkedIn importer can explain why a zip or CSV file is not a valid export.
  const mayBeExport = /^(zip|csv)$/.test(extensionOf(path)) && (await stat(path)).isFile();
  if (!isImported(format) && !mayBeExport) throw new PlainError(SUPPORTED_FORMATS);
  // Imported lazily, so that only a resume import loads the zip and CSV libraries.
  const { importedResume } = await import("./importedResume");
  return importedResume(path, isImported(format) ? format : "linkedIn");
}

/** Resolves to the files to write for `--from`. Writes nothing itself. */
export async function ownResume(path: string): Promise<OwnResume> {
  function refuse(error: unknown): never {
    if (codeOf(error) === "ENOENT") throw new PlainError(`There is no file ${path}.`);
    if (!(error instanceof PlainError)) throw error;
    throw new PlainError(`${path}: ${error.message} Nothing was written.`);
  }
  const format = await formatOfFile(path).catch(refuse);
  const name = `resume.${extensionOf(path)}`;
  const isCopied = RESUME_NAMES.includes(name) && !isImported(format) && !isUnsupported(format);
  return isCopied
    ? { files: await copiedFiles(path, name) }
    : otherResume(path, format).catch(refuse);
}
