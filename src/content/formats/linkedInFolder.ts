import { readdir, readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PlainError } from "../../model/build/problems";
import { checkSize, type ExportFile, isJunk, isProfile, TWO_EXPORTS } from "./linkedInFiles";

const MAX_INNER_FOLDERS = 20;

/** The folder that contains Profile.csv: `directory` itself, or a direct subfolder. */
export async function findProfileFolder(directory: string): Promise<string | undefined> {
  const entries = await readdir(directory, { withFileTypes: true });
  if (entries.some(({ name }) => isProfile(name))) return directory;
  const inner = entries.filter((entry) => entry.isDirectory() && !isJunk(entry.name));
  const found: string[] = [];
  for (const { name } of inner.slice(0, MAX_INNER_FOLDERS)) {
    if ((await readdir(join(directory, name))).some(isProfile)) found.push(join(directory, name));
  }
  if (found.length > 1) throw new PlainError(TWO_EXPORTS);
  return found[0];
}

/** The folder of an unzipped export, given that folder, its parent or one of its CSV files. */
export async function exportFolderOf(path: string): Promise<string | undefined> {
  if ((await stat(path)).isDirectory()) return findProfileFolder(path);
  return /\.csv$/i.test(path) && (await readdir(dirname(path))).some(isProfile)
    ? dirname(path)
    : undefined;
}

export async function filesInFolder(folder: string): Promise<ExportFile[]> {
  const names = (await readdir(folder)).filter((name) => !isJunk(name)).sort();
  return names.map((name) => ({
    name,
    async read() {
      const stats = await stat(join(folder, name));
      if (!stats.isFile()) throw new PlainError(`${name} is not a file.`);
      checkSize(name, stats.size);
      return readFile(join(folder, name));
    },
  }));
}
