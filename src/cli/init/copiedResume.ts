import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, normalize } from "node:path";
import { openFolder } from "../../content/folder/folder";
import { MAX_TEXT_MEGABYTES } from "../../content/folder/siteFiles";
import type { OwnerFile } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import { printProblems } from "../build/pipeline";
import { loadResume } from "./loadResume";

/** An exact copy of a JSON Resume and the images it references. Throws if it has errors. */
export async function copiedFiles(
  path: string,
  name: string,
  keepsFaulty?: boolean,
): Promise<OwnerFile[]> {
  const real = await realpath(path);
  const folder = await openFolder(dirname(real));
  const { bytes } = await folder.read(basename(real), MAX_TEXT_MEGABYTES);
  const resume = { name, bytes };
  if (keepsFaulty) return [resume];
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
