import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, posix, relative, sep } from "node:path";
import { type PublicFile, RECORD_FILE } from "../model/files";
import { PlainError } from "../model/problems";
import { MEGABYTE } from "./folder";
import { isWithin } from "./listing";
import type { Reading } from "./reading";

const MAX_FILES = 5000;
const MAX_FILE_MEGABYTES = 100;
const MAX_TOTAL_MEGABYTES = 500;
const PUBLISHED_DOT_FILES = [".well-known", ".nojekyll"];
/** What gives away a folder of Hompy's that this command was not told of. */
const TELLTALES = new Map([
  [RECORD_FILE, "an earlier build"],
  [".hompy", "a site's data"],
  ["hompy.db", "a site's data"],
]);

const isPublished = (name: string) => !name.startsWith(".") || PUBLISHED_DOT_FILES.includes(name);

/** The folder may not exist yet. */
function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}

function refuse(folder: string, what: string): never {
  throw new PlainError(
    `"${folder}" ${what}, and all of it would be published. Name a folder that holds only public files.`,
  );
}

/** `sources` are the folders of the posts, the write-ups and the album. */
export function readPublicFiles(folder: string, sources: string[], reading: Reading): PublicFile[] {
  const { listing, ownFolders, report } = reading;
  if (folder === ".") refuse(folder, "is the site folder itself");
  const source = sources.find((one) => isWithin(folder, one));
  if (source) refuse(folder, `is or holds "${source}"`);
  for (const own of [...ownFolders, join(listing.root, ".hompy"), join(listing.root, "out")]) {
    const name = relative(listing.root, realPathOf(own)).split(sep).join("/");
    if (isWithin(folder, name) || isWithin(name, folder))
      refuse(folder, `overlaps "${name}", where Hompy keeps the site's data or output`);
  }

  const skip = (severity: "warning" | "note", file: string, why: string) =>
    report({ severity, file, message: `This is not published: ${why}.` });
  const dotFiles = new Set<string>();
  const files = listing.walk(folder, {
    admits(name) {
      const telltale = TELLTALES.get(name);
      if (telltale) refuse(folder, `holds ${telltale} (${name})`);
      if (!isPublished(name)) dotFiles.add(name);
      return isPublished(name);
    },
    follows: (real) =>
      isWithin(folder, real) && posix.relative(folder, real).split("/").every(isPublished),
    onLink: (name) =>
      skip("warning", name, `it links to a folder, a dot file, or out of "${folder}"`),
  });
  if (dotFiles.size > 0) skip("note", folder, `its dot files (${[...dotFiles].join(", ")})`);

  const large = files.find(({ size }) => size > MAX_FILE_MEGABYTES * MEGABYTE);
  if (large)
    throw new PlainError(`"${large.name}" is larger than the limit of ${MAX_FILE_MEGABYTES} MB.`);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length > MAX_FILES || total > MAX_TOTAL_MEGABYTES * MEGABYTE) {
    const limits = `${MAX_FILES.toLocaleString("en")} files and ${MAX_TOTAL_MEGABYTES} MB`;
    throw new PlainError(`"${folder}" is past the limit of ${limits}.`);
  }
  return files.flatMap((file) => {
    if (!/[\p{Cc}\\]/u.test(file.name)) return [{ path: posix.relative(folder, file.name), file }];
    skip("warning", file.name, "its name has a backslash or a control character");
    return [];
  });
}
