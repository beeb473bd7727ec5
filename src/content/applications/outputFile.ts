// Decides whether the site would publish a file that `hompy resume` is asked to write.

import { existsSync } from "node:fs";
import { basename, dirname, join, posix, relative, sep } from "node:path";
import { extensionOf, RECORD_FILE } from "../../model/build/files";
import { DEMOS_PATH } from "../../model/embeds/embed";
import { FOLDER_KEYS } from "../folder/fileNames";
import { realPathOf } from "../folder/folder";
import { containsPath, FolderListing } from "../folder/listing";
import type { LoadedFolder } from "../loadSite";

const SITE_PDF = /^resume(\.[a-z]{2,3}(-\w+)*)?\.pdf$/i;
const DEMO_INDEX = new RegExp(`^${DEMOS_PATH}/[^/]+/index\\.html$`);

function isInBuild(path: string): boolean {
  const parent = dirname(path);
  return parent !== path && (existsSync(join(parent, RECORD_FILE)) || isInBuild(parent));
}

/** The reason, as the end of a sentence about the file. `path` is absolute, and need not exist. */
export function whyPublished(path: string, { folder, editions }: LoadedFolder): string | undefined {
  // A symlink at `path` itself is replaced, not followed, so only its folder is resolved.
  const real = join(realPathOf(dirname(path)), basename(path));
  const name = relative(folder.root, real).split(sep).join("/");
  if (isInBuild(real) || containsPath("out", name)) return "is in the folder of a build";
  if (name.startsWith("../")) return undefined;

  const listing = new FolderListing(folder.root);
  const sitePdfs = folder.names.filter((one) => SITE_PDF.test(one));
  if (SITE_PDF.test(name) || sitePdfs.some((one) => listing.file(one)?.name === name))
    return "would become the site's own download";
  if (folder.applications.some((one) => containsPath(one, name))) return undefined;
  const { settings } = editions[0].written;
  const demoIndexes = editions.flatMap(({ content }) =>
    content.files.public.filter(({ path }) => DEMO_INDEX.test(`/${path}`)),
  );
  if (demoIndexes.some(({ file }) => containsPath(posix.dirname(file.name), name)))
    return 'is in the folder that a project\'s "app" publishes';
  const key = FOLDER_KEYS.findLast((one) => {
    const published = settings[one] && listing.findFolder(settings[one]);
    // Of the whole site folder, as with a vault, only the Markdown is published by itself.
    if (published === ".") return one !== "album" && extensionOf(name) === "md";
    return published && containsPath(published, name);
  });
  return key && `is in the folder that "${key}" publishes`;
}
