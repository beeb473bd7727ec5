// The URLs that documents had on their old site.

import { posix } from "node:path";
import type { Redirect } from "../../model/build/files";
import { memoize } from "../../model/memoize";
import { decodePath } from "../../model/pages/routes";
import type { DocumentSource } from "../documents/sources";

/** "/blog" for "https://example.com/blog/". */
export const basePathOf = (url = "") =>
  url.replace(/^(https?:)?\/\/[^/]*|\/+$/g, "").replace(/^(?=[^/])/, "/");

/** Decoded URL paths from the engine, then from the front matter. The first is the main one. */
export const oldPathsOf = memoize((source: DocumentSource): string[] => {
  const { blog, fields } = source;
  const stated = [
    ...fields
      .list("permalink", "redirect_from")
      .map((path) => (/^https?:/.test(path) ? "" : posix.join("/", path))),
    // An alias with no slash is a note's alternative title, and `url` is often a project's site.
    ...fields.list("aliases", "alias", "url", "path"),
  ].filter((path) => /^\/(?!\/)/.test(path) && !/\/:\w/.test(path));
  const paths = [...blog.oldPaths(source), ...stated].map((path) => decodePath(path).normalize());
  const base = basePathOf(blog.url);
  return [...new Set([...paths, ...(base ? paths.map((path) => base + path) : [])])];
});

/** The base path that the old page's relative URLs resolved against. */
export const oldFolderOf = (source: DocumentSource) => oldPathsOf(source)[0]?.replace(/[^/]*$/, "");

/** A withheld document gets no redirects, even in the preview, so that no URL reveals it. */
export function redirectsTo(
  pages: { source: DocumentSource; path: string }[],
  base: string,
): Redirect[] {
  return pages.flatMap(({ source, path: to }) => {
    const paths = source.hiddenBy ? [] : oldPathsOf(source);
    const below = paths.map((from) =>
      base && from.startsWith(`${base}/`) ? from.slice(base.length) : from,
    );
    return [...new Set(below)].map((from) => ({ from, to, namedAt: { file: source.file.name } }));
  });
}
