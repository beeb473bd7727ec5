// Finds the picture or other file that a document names, wherever its engine would have.
import { posix } from "node:path";
import { folded, type ListedFile } from "../../model/files";
import { groupBy } from "../../model/paging";
import { isWithin, type Listing, stemOf } from "../listing";
import { basePathOf, oldFolderOf } from "../oldUrls";
import { candidatesFor, decodedPath } from "../pictures";
import type { DocumentSource } from "./sources";

/** Hexo and Hugo serve a post as a folder, which may be one beside its file. */
const inAssetFolder = (url: string, { file }: DocumentSource) => `./${stemOf(file.name)}/${url}`;

/** The paths that a URL may have meant on the old site, where they are not relative to the file. */
function otherPaths(url: string, source: DocumentSource): string[] {
  const base = basePathOf(source.blog.url);
  if (url.startsWith("/"))
    return base && url.startsWith(`${base}/`) ? [url.slice(base.length)] : [];
  const page = oldFolderOf(source);
  return [
    inAssetFolder(url, source),
    ...(page ? [posix.join(page, url)] : []),
    // A browser stops at the root, however many steps lead up.
    url.replace(/^(\.\.?\/)+/, "/"),
    // A theme puts its folder of pictures before a bare name.
    ...(url.includes("/") ? [] : [`/images/${url}`, `/img/${url}`]),
  ];
}

export function createFileFinder(listing: Listing) {
  let byName: Map<string, ListedFile[]> | undefined;

  /** Obsidian finds a file by its name: beside the note, or else nearest to the vault's root. */
  function inVault(name: string, { blog, file: from }: DocumentSource): ListedFile | undefined {
    byName ??= groupBy(listing.walk("."), (file) => [folded(posix.basename(file.name))]);
    const rankOf = ({ name: path }: ListedFile) =>
      path.split("/").length -
      (isWithin(blog.contentFolder ?? blog.root, path) ? 100 : 0) -
      (isWithin(posix.dirname(from.name), path) ? 200 : 0);
    const ending = posix.join("/", folded(name));
    const found = byName
      .get(folded(posix.basename(name)))
      ?.toSorted((a, b) => rankOf(a) - rankOf(b))
      .find((file) => `/${folded(file.name)}`.endsWith(ending));
    return found && listing.file(found.name);
  }

  return (url: string, source: DocumentSource, isWiki: boolean): ListedFile | undefined => {
    function first(urls: string[]): ListedFile | undefined {
      for (const name of urls.flatMap((one) => candidatesFor(one, source.file.name))) {
        const file = listing.file(name);
        if (file) return file;
      }
      return undefined;
    }
    const own =
      source.blog.hasAssetFolders && !url.startsWith("/") ? [inAssetFolder(url, source)] : [];
    const byItsName = isWiki || source.blog.findsFilesByName;
    return (
      first([...own, url]) ??
      (byItsName ? inVault(decodedPath(url), source) : undefined) ??
      first(otherPaths(url, source))
    );
  };
}
