// Reads each project's `app`: a folder that is published as it is, or an https URL.
import { posix } from "node:path";
import type { PublicFile } from "../../model/build/files";
import { messageOf, PlainError } from "../../model/build/problems";
import { DEMOS_PATH, type Demo } from "../../model/embeds/embed";
import { pathUnder } from "../../model/pages/slugs";
import type { DocumentFile } from "../documents/readFile";
import { containsPath, type FolderListing } from "../folder/listing";
import { readPublicFiles } from "../folder/publicFiles";
import type { NamedAt } from "../media/pictures";
import type { ReadingContext } from "../site/reading";
import { isWebUrl, toWebUrl } from "../text/links";
import { rootPathProblems } from "./rootPaths";

/** Each has an icon on the desktop, and every page lists them. */
const MAX_DEMOS = 12;

const withoutIndex = (written: string) => written.replace(/[\\/]index\.html$/i, "");

/** The folder that an `app` names: beside the file `from`, or else in the site folder. */
export function demoFolder(written: string | undefined, from: string, listing: FolderListing) {
  if (!written || isWebUrl(written)) return undefined;
  const name = withoutIndex(written);
  return listing.findFolder(posix.join(posix.dirname(from), name)) ?? listing.findFolder(name);
}

export const demoFolderOf = ({ file, fields }: DocumentFile, listing: FolderListing) =>
  demoFolder(fields.text("app"), file.name, listing);

/** `sources` are the folders and write-ups that a demo's folder may not hold. */
export function createDemoReader(sources: string[], reading: ReadingContext) {
  const { listing, cached, report, origins } = reading;
  const files: PublicFile[] = [];
  let count = 0;

  function addFolder(folder: string, id: string): string {
    const names = listing.namesIn(folder);
    if (names.includes("package.json") && names.includes("src") && !containsPath(folder, ".")) {
      const hint = `Build it, and name the output, such as "${folder}/dist".`;
      throw new PlainError(`"${folder}" holds the app's source, with a package.json. ${hint}`);
    }
    const found = readPublicFiles(folder, sources, reading);
    const paths = new Set(found.map(({ path }) => path));
    if (!paths.has("index.html"))
      throw new PlainError(
        `"${folder}" has no index.html. Name the folder that the app is built into.`,
      );
    const key = `root paths ${found.map(({ file }) => file.stamp).join()}`;
    cached(key, () => found.flatMap((one) => rootPathProblems(one, paths))).forEach(report);
    files.push(
      ...found.map(({ path, file }) => ({ path: `${DEMOS_PATH.slice(1)}/${id}/${path}`, file })),
    );
    return `${pathUnder(DEMOS_PATH, id)}/`;
  }

  function addUrl(written: string): string {
    const url = toWebUrl(written);
    if (url?.protocol !== "https:")
      throw new PlainError(
        `"${written}" is not an https URL, and browsers run no other in a page.`,
      );
    origins.push(["frame-src", url.origin]);
    return url.href;
  }

  function read(written: string, id: string, namedAt: NamedAt): Demo | undefined {
    try {
      const folder = demoFolder(written, namedAt.file, listing);
      if (!folder && !isWebUrl(written)) {
        // Only a warning: like a photo, a build's output is often not copied with the resume.
        const message = `app: There is no folder "${written}" in the site folder, so the project has no Run button. Name a folder with an index.html, or an https URL.`;
        return void report({ severity: "warning", ...namedAt, message });
      }
      if (++count > MAX_DEMOS) throw new PlainError(`A site may have ${MAX_DEMOS} apps at most.`);
      const src = folder ? addFolder(listing.folder(folder), id) : addUrl(written);
      return { kind: "demo", id, title: "", src };
    } catch (error) {
      report({ severity: "error", ...namedAt, message: `app: ${messageOf(error)}` });
      return undefined;
    }
  }

  return { read, files };
}

export type DemoReader = ReturnType<typeof createDemoReader>;
