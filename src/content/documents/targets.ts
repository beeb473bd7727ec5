// Finds the document that a link refers to, by its file, its new URL or one of its old URLs.

import { posix } from "node:path";
import { foldFileName } from "../../model/build/files";
import { groupBy } from "../../model/pages/paging";
import { canonicalPath, encodePath } from "../../model/pages/routes";
import { slugOf } from "../../model/pages/slugs";
import { candidatePaths, decodedPath } from "../media/pictures";
import { oldFolderOf, oldPathsOf } from "../redirects/oldUrls";
import type { ParsedDocument } from "./parseDocument";
import type { DocumentSource } from "./sources";

/** A document of the site. A withheld one has no page. */
export interface LinkTarget {
  source: DocumentSource;
  page?: { path: string; parsed: ParsedDocument };
}

const keyOf = (name: string) =>
  foldFileName(name.replace(/\.(md|markdown|mdx|html?)$/i, "")).replace(/\/(index|readme)?$/, "");
const lastSegmentSlug = (name: string) => slugOf(posix.basename(keyOf(name)));

/** Among documents with the same name, prefers a published one. */
const bestMatch = (found: LinkTarget[] = []) =>
  found.find(({ source }) => !source.hiddenBy) ?? found[0];

export function createTargets(targets: LinkTarget[]) {
  const filesOf = ({ source }: LinkTarget) => source.versions ?? [source.file.name];
  const byFile = new Map(targets.flatMap((one) => filesOf(one).map((name) => [keyOf(name), one])));
  const byPath = new Map(targets.map((one) => [one.page?.path, one]));
  const byOldPath = groupBy(targets, ({ source }) => oldPathsOf(source).map(keyOf));
  const byName = groupBy(targets, ({ source: { file, slug, fields } }) => {
    const names = [file.name, ...fields.list("aliases", "permalink", "url")].map(lastSegmentSlug);
    return [...new Set([slug, ...names])];
  });

  function atUrl(path: string): LinkTarget | undefined {
    return byPath.get(encodePath(canonicalPath(path))) ?? bestMatch(byOldPath.get(keyOf(path)));
  }

  function resolveLink(url: string, from: DocumentSource): LinkTarget | undefined {
    const path = decodedPath(url);
    const exact = candidatePaths(url, from.file.name).map((name) => byFile.get(keyOf(name)));
    // A URL of the old blog, such as /2020/02/29/ferry.html, still ends in the post's name.
    const alike = byName.get(lastSegmentSlug(path)) ?? [];
    const endsAlike = ({ source }: LinkTarget) =>
      `/${keyOf(source.file.name)}`.endsWith(posix.join("/", keyOf(path)));
    const relative = () => atUrl(posix.join(oldFolderOf(from) ?? "/", path));
    return (
      atUrl(path) ??
      exact.find(Boolean) ??
      bestMatch(alike.filter(endsAlike)) ??
      relative() ??
      bestMatch(alike)
    );
  }

  return { atUrl, resolveLink };
}
