import {
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  writeFile,
} from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { PublishedFile } from "../model/files";
import { codeOf, PlainError } from "../model/problems";

/** Lists what a build wrote, so that the next one replaces just that and never an owner's file. */
const RECORD_FILE = ".hompy-build";

async function topLevelOfLastBuild(directory: string): Promise<string[]> {
  const present = await readdir(directory);
  if (present.includes(RECORD_FILE)) {
    const recorded = (await readFile(join(directory, RECORD_FILE), "utf8")).split(/\r?\n/);
    return present.filter((name) => recorded.includes(name));
  }
  if (present.every((name) => name.startsWith("."))) return [];
  throw new PlainError(
    `${directory} holds files that Hompy did not make. Choose a new or empty folder with --out.`,
  );
}

async function writeAll(directory: string, files: Pick<PublishedFile, "path" | "bytes">[]) {
  for (const { path, bytes } of files) {
    await mkdir(dirname(join(directory, path)), { recursive: true });
    await writeFile(join(directory, path), bytes);
  }
}

/** Writes to a staging folder first, so a failure leaves the last output whole. */
export async function writeOutput(out: string, files: PublishedFile[]): Promise<void> {
  await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw codeOf(error) === "EEXIST" ? new PlainError(`${out} is a file, not a folder.`) : error;
  });
  const directory = await realpath(out);
  const outdated = await topLevelOfLastBuild(directory);
  const staging = await mkdtemp(join(directory, `.${basename(directory)}-`));
  try {
    await writeAll(staging, files);
    const written = await readdir(staging);
    const clash = (await readdir(directory)).find(
      (name) => written.includes(name) && !outdated.includes(name),
    );
    if (clash)
      throw new PlainError(
        `Hompy did not make ${join(out, clash)}, and will not replace it. Move it away.`,
      );
    await writeFile(join(directory, RECORD_FILE), `${written.join("\n")}\n`);
    for (const name of outdated) await rm(join(directory, name), { recursive: true });
    for (const name of written) await rename(join(staging, name), join(directory, name));
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
