import { join, posix, relative, sep } from "node:path";
import { type ListedFile, type PublicFile, RECORD_FILE } from "../../model/build/files";
import { PlainError, withheldNote } from "../../model/build/problems";
import { isRecording } from "../embeds/embeds";
import { withoutTypedInput } from "../embeds/publicCast";
import { withoutLocation } from "../media/metadata/location";
import { isPrivateFolder } from "../privacy/folders";
import type { ReadingContext } from "../site/reading";
import { MEGABYTE, realPathOf } from "./folder";
import { applicationsError, containsPath } from "./listing";

const MAX_FILES = 5000;
const MAX_FILE_MEGABYTES = 100;
const MAX_TOTAL_MEGABYTES = 500;
const PUBLISHED_DOT_FILES = [".well-known", ".nojekyll"];
/** File names that mark a Hompy output or data folder that is not in `ownFolders`. */
const MARKER_FILES = new Map([
  [RECORD_FILE, "an earlier build"],
  [".hompy", "a site's data"],
  ["hompy.db", "a site's data"],
]);
/** The magic bytes of a SQLite database, and of its write-ahead log. */
const SQLITE_MAGIC = ["SQLite format 3\0", "7\x7F\x06"];
/** Every Hompy database contains these strings, from the first migration on. */
const SCHEMA_SIGNATURES = ["CREATE TABLE visit_days", "place_visit INTEGER"];

const isPublished = (name: string) => !name.startsWith(".") || PUBLISHED_DOT_FILES.includes(name);
const isAdmitted = (name: string) => isPublished(name) && !isPrivateFolder(name);

function refuse(folder: string, what: string): never {
  throw new PlainError(
    `"${folder}" ${what}, and all of it would be published. Name a folder that holds only public files.`,
  );
}

function isHompyDatabase(file: ListedFile, { listing, cached }: ReadingContext): boolean {
  return cached(`database ${file.stamp}`, () => {
    const head = listing.head(file, 16).toString("latin1");
    if (!SQLITE_MAGIC.some((start) => head.startsWith(start))) return false;
    const bytes = Buffer.from(file.read());
    return SCHEMA_SIGNATURES.every((mark) => bytes.includes(mark));
  });
}

/** `sources` are the folders of the documents and the album. */
export function readPublicFiles(
  folder: string,
  sources: string[],
  reading: ReadingContext,
): PublicFile[] {
  const { listing, ownFolders, report } = reading;
  if (folder === ".") refuse(folder, "is the site folder itself");
  if (listing.applications.some((one) => containsPath(folder, one)))
    throw applicationsError(folder);
  const source = sources.find((one) => containsPath(folder, one));
  if (source) refuse(folder, `is or holds "${source}"`);
  for (const own of [...ownFolders, join(listing.root, ".hompy"), join(listing.root, "out")]) {
    const name = relative(listing.root, realPathOf(own)).split(sep).join("/");
    if (containsPath(folder, name) || containsPath(name, folder))
      refuse(folder, `overlaps "${name}", where Hompy keeps the site's data or output`);
  }

  const skip = (severity: "warning" | "note", file: string, why: string) =>
    report({ severity, file, message: `This is not published: ${why}.` });
  const dotFiles = new Set<string>();
  const files = listing.walk(folder, {
    admits(name, path) {
      const marker = MARKER_FILES.get(name);
      if (marker) refuse(folder, `holds ${marker} (${name})`);
      if (!isPublished(name)) dotFiles.add(name);
      if (isPrivateFolder(name)) report(withheldNote(path, `its name is "${name}"`));
      return isAdmitted(name);
    },
    follows: (real) =>
      containsPath(folder, real) && posix.relative(folder, real).split("/").every(isAdmitted),
    onLink: (name) =>
      skip(
        "warning",
        name,
        `it links to a folder, a dot file, a private file, or out of "${folder}"`,
      ),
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
  const database = files.find((file) => isHompyDatabase(file, reading));
  if (database) {
    throw new PlainError(
      `"${database.name}" is a Hompy database or backup, which holds private data such as unapproved guestbook entries. Move it out of "${folder}".`,
    );
  }
  return files.flatMap((original) => {
    if (/[\p{Cc}\\]/u.test(original.name)) {
      skip("warning", original.name, "its name has a backslash or a control character");
      return [];
    }
    const file = (isRecording(original.name) ? withoutTypedInput : withoutLocation)(
      original,
      reading,
    );
    return file ? [{ path: posix.relative(folder, file.name), file }] : [];
  });
}
