import { existsSync } from "node:fs";
import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { codeOf, PlainError } from "../../model/build/problems";
import type { FileText, SaveRequest } from "../../model/editor/protocol";
import { IGNORE_APPLICATIONS } from "../applications/applicationFiles";
import { decodeFile } from "../folder/decodeText";
import { MEGABYTE } from "../folder/folder";
import { MAX_TEXT_MEGABYTES } from "../folder/siteFiles";
import { contentPath, isApplication, type Scope } from "./access";
import { encodeAs } from "./encodeAs";
import { moveToBin } from "./recycleBin";
import { replaceFile } from "./replaceFile";

export function checkTextSize(name: string, size: number): void {
  if (size > MAX_TEXT_MEGABYTES * MEGABYTE)
    throw new PlainError(`${name} is larger than the limit of ${MAX_TEXT_MEGABYTES} MB.`);
}

async function bytesOf(path: string, name: string): Promise<Uint8Array | undefined> {
  try {
    checkTextSize(name, (await stat(path)).size);
    return await readFile(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

export async function readText(scope: Scope, name: string): Promise<FileText> {
  const bytes = await bytesOf(contentPath(scope, name, "text"), name);
  return bytes ? decodeFile(bytes) : null;
}

/** A first application must not reach a public repository with the next commit. */
async function makeApplicationsFolder(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  await mkdir(folder);
  await writeFile(join(folder, ".gitignore"), IGNORE_APPLICATIONS);
}

/** Saves only over the text that the edit started from, in the file's own encoding. */
export async function saveText(scope: Scope, name: string, { base, text }: SaveRequest) {
  const path = contentPath(scope, name, "text");
  const old = await bytesOf(path, name);
  const current = old ? decodeFile(old) : null;
  // A client repeats a save whose response was lost.
  if (current === text || current !== base) return { isSaved: current === text, text: current };
  if (text === null) {
    await moveToBin(scope, name, {});
    return { isSaved: true, text };
  }
  const bytes = old ? encodeAs(old, text) : Buffer.from(text);
  checkTextSize(name, bytes.length);
  if (isApplication(name)) await makeApplicationsFolder(dirname(path));
  const isSaved = await replaceFile(path, old, bytes);
  return { isSaved, text: isSaved ? text : await readText(scope, name) };
}
