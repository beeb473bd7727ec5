// Finds the URLs in a demo that start at the root of the host, where its files are not.
import type { PublicFile } from "../../model/build/files";
import type { Diagnostic } from "../../model/build/problems";
import { MEGABYTE } from "../folder/folder";
import { decodedPath } from "../media/pictures";

const MAX_SCANNED_MEGABYTES = 20;
const MAX_LISTED = 3;
const TEXT_FILE = /\.(html?|css|m?js|webmanifest)$/i;
/** In a script such a string may be a route, so it counts only if it names one of the files. */
const QUOTED_PATH = /(?<=["'`(]|(?:src|href)=)\/(?!\/)[^\s"'`()<>]+/g;
const LOADED_BY_TAG =
  /(?<=<(?:script|link|img)\b[^<>]{0,500}\b(?:src|href)=["']?)\/(?!\/)[^\s"'<>]+/gi;
const FIX =
  'Build it with relative URLs, and copy it again: for Vite, `vite build --base=./`; for Create React App, "homepage": "." in package.json; by hand, "./" in place of "/".';

/** `files` have paths relative to the demo's folder. */
export function rootPathProblems({ path, file }: PublicFile, files: Set<string>): Diagnostic[] {
  if (!TEXT_FILE.test(path) || file.size > MAX_SCANNED_MEGABYTES * MEGABYTE) return [];
  const text = Buffer.from(file.read()).toString();
  const found = [
    ...(/\.html?$/i.test(path) ? text.matchAll(LOADED_BY_TAG) : []),
    ...[...text.matchAll(QUOTED_PATH)].filter(([url]) => files.has(decodedPath(url).slice(1))),
  ].sort((a, b) => a.index - b.index);
  if (!found[0]) return [];
  const urls = [...new Set(found.map(([url]) => `"${url}"`))];
  const more = urls.length > MAX_LISTED ? ` and ${urls.length - MAX_LISTED} more` : "";
  const message = `The app will not find ${urls.slice(0, MAX_LISTED).join(", ")}${more}: a URL that starts with "/" leads to the root of the site. ${FIX}`;
  const line = text.slice(0, found[0].index).split("\n").length;
  return [{ severity: "warning", file: file.name, line, message }];
}
