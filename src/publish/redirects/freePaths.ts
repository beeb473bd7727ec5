// Validates the file paths of redirect pages. Names are compared as on Windows and macOS.
import { foldFileName, type PublishedFile } from "../../model/build/files";
import { parentsOf } from "../output/publicFiles";

/** Paths that the server or the host handles itself. A 404.html is its folder's error page. */
const RESERVED =
  /^(api|static|healthz|_headers|_redirects|cname)\/|^owner(\/index)?\.html$|(^|\/)404\.html$/i;
const NOT_ON_WINDOWS = /[<>:"|?*\\\p{Cc}\p{Cs}]|[. ]$|^(con|prn|aux|nul|(com|lpt)\d) *(\.|$)/iu;
const MAX_NAME_BYTES = 255;
/** macOS allows 1,024 bytes, including the output folder's path. */
const MAX_PATH_BYTES = 700;

/** Many hosts answer /old with either old.html or old/index.html. */
const urlKeyOf = (path: string) => foldFileName(path).replace(/(^|\/)index\.html$|\.html$/, "");

function nameProblem(path: string): string | undefined {
  const names = path.split("/");
  if (names.some((name) => name.startsWith(".") && name !== ".well-known"))
    return "a part of it starts with a dot";
  if (names.some((name) => NOT_ON_WINDOWS.test(name)))
    return "Windows cannot make a file of that name";
  const isLong =
    Buffer.byteLength(path) > MAX_PATH_BYTES ||
    names.some((name) => Buffer.byteLength(name) > MAX_NAME_BYTES);
  if (isLong) return "it is too long for a file name";
  return RESERVED.test(path) ? "Hompy or the host needs that URL" : undefined;
}

/** Returns a function that reserves a file path for a redirect, or returns why it cannot. */
export function pathClaimer(published: PublishedFile[]): (path: string) => string | undefined {
  const paths = published.map(({ path }) => path);
  const urls = new Map(paths.map((path) => [urlKeyOf(path), path]));
  const files = new Map(paths.map((path) => [foldFileName(path), path]));
  const siteFolders = new Set(paths.flatMap(parentsOf));
  const spellings = new Map([...siteFolders].map((folder) => [foldFileName(folder), folder]));
  const folders = new Map(spellings);

  return (path) => {
    const problem = nameProblem(path);
    if (problem) return problem;
    const hidden = urls.get(urlKeyOf(path));
    if (hidden !== undefined) return `it would hide /${hidden}`;
    const parents = parentsOf(path);
    const clash = [
      folders.get(foldFileName(path)),
      ...[path, ...parents].map((one) => files.get(foldFileName(one))),
      // On a case-insensitive disk, Portfolio/ could set the case of the site's own portfolio/.
      ...parents.map((one) => !siteFolders.has(one) && spellings.get(foldFileName(one))),
    ].find(Boolean);
    if (clash) return `its file would clash with /${clash}`;
    files.set(foldFileName(path), path);
    for (const parent of parents) folders.set(foldFileName(parent), parent);
    return undefined;
  };
}
