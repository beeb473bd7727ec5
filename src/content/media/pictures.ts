import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { ListedFile, NamedFile, PictureFile } from "../../model/build/files";
import { memoizeText } from "../../model/memoize";
import { decodePath } from "../../model/pages/routes";
import type { Picture } from "../../model/site/picture";
import { isPicture } from "../folder/fileNames";
import { MEGABYTE } from "../folder/folder";
import { ancestorsOf, type FolderListing } from "../folder/listing";
import type { ReadingContext } from "../site/reading";
import { isWebUrl, toWebUrl } from "../text/links";
import { IMAGE_DATA_URL, MAX_MEDIA_MEGABYTES } from "./media";

/** Folders that blog engines serve at the URL root. */
const WEB_ROOTS = [".", "public", "static", "assets", "content", "src", "source"];

export const decodedPath = (reference: string) => decodePath(reference.replace(/[?#].*/, ""));

/** Cached by folder and URL, because `hompy dev` looks up every link again on each save. */
const candidatesIn = memoizeText((folder) =>
  memoizeText((reference) => pathsFrom(folder, reference)),
);

/** The file paths that a URL in the file `from` may refer to, likeliest first. */
export const candidatePaths = (reference: string, from: string): readonly string[] =>
  candidatesIn(posix.dirname(from))(reference);

function pathsFrom(folder: string, reference: string): string[] {
  const parents = [folder, ...(folder === "." ? [] : ancestorsOf(folder))];
  return [...new Set([decodedPath(reference), reference])].flatMap((written) => {
    const path = written.replaceAll("\\", "/").replace(/^[@~]\/?/, "/");
    const beside = path.startsWith("/") ? [] : [posix.join(folder, path)];
    if (path.startsWith(".")) return beside;
    const roots = parents.flatMap((parent) => WEB_ROOTS.map((root) => posix.join(parent, root)));
    return [...beside, ...roots.map((root) => posix.join(root, path))];
  });
}

/** The first of `candidatePaths` that exists. */
export function fileAt(reference: string, from: string, listing: FolderListing) {
  let file: ListedFile | undefined;
  for (const name of candidatePaths(reference, from)) file ??= listing.file(name);
  return file;
}

function embeddedFile(reference: string): ListedFile {
  const bytes = Buffer.from(reference.replace(IMAGE_DATA_URL, ""), "base64");
  const stamp = createHash("sha256").update(bytes).digest("hex");
  return { name: "data:….png", size: bytes.length, stamp, read: () => bytes };
}

export type NamedAt = NamedFile["namedAt"];

/** Queues an image, whose `src` publish/images fills in. Warns of an unsupported type or size. */
export function addPictureFile(
  file: ListedFile,
  alt: string,
  namedAt: NamedAt,
  { pictures, report, langOf }: ReadingContext,
  link?: PictureFile["link"],
): Picture | undefined {
  const problem = !isPicture(file.name)
    ? "is no JPEG, PNG, HEIC, WebP, AVIF, GIF, TIFF or SVG picture"
    : file.size > MAX_MEDIA_MEGABYTES * MEGABYTE && `is larger than ${MAX_MEDIA_MEGABYTES} MB`;
  if (problem) {
    const message = `"${file.name}" ${problem}, so it is left out.`;
    report({ severity: "warning", ...namedAt, message });
    return undefined;
  }
  const picture = { src: "", alt, lang: langOf(alt) };
  pictures.push({ file, namedAt, picture, link });
  return picture;
}

/** Resolves an image reference: a remote URL, a data URL or a path in the site folder. */
export function findPicture(
  written: string,
  alt: string,
  namedAt: NamedAt,
  reading: ReadingContext,
): Picture | undefined {
  const reference = written.replace(/^\/\//, "https://");
  const url = toWebUrl(reference);
  if (url) {
    const message = `Each visitor loads pictures from ${url.host}, as they are. A file in the site folder is faster, and holds its place in the page.`;
    if (!reading.origins.some(([kind, origin]) => kind === "img-src" && origin === url.origin)) {
      reading.report({ severity: "note", ...namedAt, message });
      reading.origins.push(["img-src", url.origin]);
    }
    return { src: url.href, alt, lang: reading.langOf(alt) };
  }
  const file = IMAGE_DATA_URL.test(reference)
    ? embeddedFile(reference)
    : !isWebUrl(reference) && fileAt(reference, namedAt.file, reading.listing);
  if (file) return addPictureFile(file, alt, namedAt, reading);
  const shown = written.length > 120 ? `${written.slice(0, 120)}…` : written;
  const message = `There is no picture "${shown}" in the site folder, so it is left out.`;
  reading.report({ severity: "warning", ...namedAt, message });
  return undefined;
}
