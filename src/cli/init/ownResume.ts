import { realpath } from "node:fs/promises";
import { basename, dirname, isAbsolute, normalize } from "node:path";
import { RESUME_NAMES } from "../../content/fileNames";
import { openFolder, type SiteFolder } from "../../content/folder";
import { loadSite } from "../../content/loadSite";
import { MAX_TEXT_MEGABYTES } from "../../content/siteFiles";
import { extensionOf, type OwnerFile } from "../../model/files";
import { codeOf, PlainError } from "../../model/problems";
import { printProblems } from "../pipeline";

async function readGiven(path: string): Promise<{ folder: SiteFolder; bytes: Uint8Array }> {
  const real = await realpath(path).catch((error: unknown) => {
    throw codeOf(error) === "ENOENT" ? new PlainError(`There is no file ${path}.`) : error;
  });
  const folder = await openFolder(dirname(real));
  return { folder, bytes: (await folder.read(basename(real), MAX_TEXT_MEGABYTES)).bytes };
}

/** The owner's resume byte for byte, and the pictures that it names. A resume with errors is refused. */
export async function ownResumeFiles(path: string): Promise<OwnerFile[]> {
  const extension = extensionOf(path);
  const name = `resume.${extension}`;
  if (!RESUME_NAMES.includes(name)) {
    const hint = "Start without --from, and put a PDF in the folder as resume.pdf.";
    throw new PlainError(
      `--from takes a JSON Resume as .json, .yaml or .yml, not ${path}. ${hint}`,
    );
  }
  const { folder, bytes } = await readGiven(path);
  const resume = { name, bytes };
  const { content, diagnostics } = await loadSite({
    ...folder,
    names: [name],
    find: (...names) => names.filter((wanted) => wanted === name),
    read: async (wanted, limit) => (wanted === name ? resume : folder.read(wanted, limit)),
  });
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
