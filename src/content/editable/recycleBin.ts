// Removed files wait in .hompy/recycle-bin, each as ID.json and ID.data, until the owner deletes them.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../../disk/writeAtomically";
import { PlainError } from "../../model/build/problems";
import type { BinItem } from "../../model/editor/protocol";
import { contentPath, type Scope } from "./access";
import { replaceFile } from "./replaceFile";

const binOf = ({ root }: Scope) => join(root, ".hompy", "recycle-bin");

/** With `text`, that is what is kept, and the file stays. Resolves to the item's ID. */
export async function moveToBin(
  scope: Scope,
  file: string,
  { caption, text }: { caption?: string; text?: string },
): Promise<string> {
  const path = contentPath(scope, file, "text", ...(text === undefined ? ["media" as const] : []));
  const bytes = text === undefined ? await readFile(path) : Buffer.from(text);
  const item: BinItem = { id: randomUUID(), file, removedAt: Date.now(), caption };
  await writeAtomically(binOf(scope), [
    // It may hold drafts and applications.
    { path: ".gitignore", bytes: Buffer.from("*\n") },
    { path: `${item.id}.data`, bytes },
    { path: `${item.id}.json`, bytes: Buffer.from(JSON.stringify(item)) },
  ]);
  if (text === undefined) await rm(path);
  return item.id;
}

/** Newest first. */
export async function listBin(scope: Scope): Promise<BinItem[]> {
  const names = await readdir(binOf(scope)).catch(() => []);
  const read = async (name: string): Promise<BinItem> => ({
    ...JSON.parse(await readFile(join(binOf(scope), name), "utf8")),
    id: name.replace(/\.json$/, ""),
  });
  const results = await Promise.allSettled(
    names.filter((name) => name.endsWith(".json")).map(read),
  );
  return results
    .flatMap((result) => (result.status === "fulfilled" ? result.value : []))
    .sort((a, b) => b.removedAt - a.removedAt);
}

/** Resolves to the file's name. What has taken its place meanwhile goes into the bin in turn. */
export async function restoreFromBin(scope: Scope, id: string): Promise<string> {
  const item = (await listBin(scope)).find((one) => one.id === id);
  if (!item) throw new PlainError("That file is no longer in the Recycle Bin.");
  const [data, record] = [".data", ".json"].map((ending) => join(binOf(scope), id + ending));
  const path = contentPath(scope, item.file, "text", "media");
  const bytes = await readFile(`${data}`);
  if (existsSync(path)) await moveToBin(scope, item.file, {});
  if (!(await replaceFile(path, undefined, bytes)))
    throw new PlainError(`Another program has just written ${item.file}. Try again.`);
  await Promise.all([record, data].map((one) => rm(`${one}`)));
  return item.file;
}
