// Finds an image or other file that a document references, using its engine's lookup rules.
import { posix } from "node:path";
import { foldFileName, type ListedFile } from "../../model/build/files";
import { groupBy } from "../../model/pages/paging";
import { containsPath, type FolderListing, stemOf } from "../folder/listing";
import { decodedPath, fileAt } from "../media/pictures";
import { basePathOf, oldFolderOf } from "../redirects/oldUrls";
import type { DocumentSource } from "./sources";

/** Hexo and Hugo serve a post as a folder, so assets may be in a folder named after the file. */
const inAssetFolder = (url: string, { file }: DocumentSource) => `./${stemOf(file.name)}/${url}`;

/** Where else a URL may have pointed on the old site, if it is not relative to the file. */
function fallbackPaths(url: string, source: DocumentSource): string[] {
  const base = basePathOf(source.blog.url);
  if (url.startsWith("/"))
    return base && url.startsWith(`${base}/`) ? [url.slice(base.length)] : [];
  const page = oldFolderOf(source);
  return [
    inAssetFolder(url, source),
    ...(page ? [posix.join(page, url)] : []),
    // Browsers clamp `../` at the site root.
    url.replace(/^(\.\.?\/)+/, "/"),
    // Themes prefix a bare file name with their image folder.
    ...(url.includes("/") ? [] : [`/images/${url}`, `/img/${url}`]),
  ];
}

export function createFileFinder(listing: FolderListing) {
  let byName: Map<string, ListedFile[]> | undefined;

  /** Obsidian finds files by name, preferring the note's folder, then the shallowest path. */
  function inVault(name: string, { blog, file: from }: DocumentSource): ListedFile | undefined {
    byName ??= groupBy(listing.walk("."), (file) => [foldFileName(posix.basename(file.name))]);
    const rankOf = ({ name: path }: ListedFile) =>
      path.split("/").length -
      (containsPath(blog.contentFolder ?? blog.root, path) ? 100 : 0) -
      (containsPath(posix.dirname(from.name), path) ? 200 : 0);
    const ending = posix.join("/", foldFileName(name));
    const found = byName
      .get(foldFileName(posix.basename(name)))
      ?.toSorted((a, b) => rankOf(a) - rankOf(b))
      .find((file) => `/${foldFileName(file.name)}`.endsWith(ending));
    return found && listing.file(found.name);
  }

  return (url: string, source: DocumentSource, isWiki: boolean): ListedFile | undefined => {
    const firstExisting = (urls: string[]) =>
      urls.reduce<ListedFile | undefined>(
        (found, one) => found ?? fileAt(one, source.file.name, listing),
        undefined,
      );
    const assetPaths =
      source.blog.hasAssetFolders && !url.startsWith("/") ? [inAssetFolder(url, source)] : [];
    const byItsName = isWiki || source.blog.findsFilesByName;
    return (
      firstExisting([...assetPaths, url]) ??
      (byItsName ? inVault(decodedPath(url), source) : undefined) ??
      firstExisting(fallbackPaths(url, source))
    );
  };
}
