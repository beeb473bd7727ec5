// Copies a README's pictures and videos.
import { posix } from "node:path";
import { fileTypeFromBuffer } from "file-type";
import pLimit from "p-limit";
import { isVideo } from "../../content/embeds/embeds";
import { isPicture } from "../../content/folder/fileNames";
import { MEGABYTE } from "../../content/folder/folder";
import { MAX_MEDIA_MEGABYTES } from "../../content/media/media";
import type { OwnerFile } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import { decodePath, encodePath } from "../../model/pages/routes";
import { slugOf, uniqueNames } from "../../model/pages/slugs";
import { pluralize } from "../../model/text/pluralize";
import { ownFileAt, parseFileUrl } from "./remote";
import { checkSize, type Repository, UnavailableError } from "./repository";

const MAX_FILES = 60;
const MAX_TOTAL_MEGABYTES = 200;
const ATTACHMENT =
  /^https?:\/\/(github\.com\/(user-attachments|[^/]+\/[^/]+)\/assets|((private-)?user-images|cloud)\.githubusercontent\.com)\//i;
const SVG_START =
  /^\s*(?:<\?[^>]*>\s*|<!--(?:(?!-->)[\s\S])*-->\s*|<!DOCTYPE svg[^>[]*(?:\[[^\]]*\])?>\s*)*<svg[\s>]/;

/** How to get a URL's bytes. Undefined for what is not on GitHub, or is out of a clone's reach. */
function loaderOf(url: URL, { url: own = "", read, download }: Repository) {
  const [inside, file] = [ownFileAt(url, own), parseFileUrl(url)];
  if (inside) return () => read(inside.path, inside.ref);
  if (download && ATTACHMENT.test(url.href)) return () => download(url);
  const other = file && /^https:\/\/github\.com(\/[^/]+\/[^/]+)$/.exec(file.repository)?.[1];
  if (!download || !file || !other) return undefined;
  const path = other + encodePath(`/${file.ref}/${file.path}`);
  return () => download(new URL(`https://raw.githubusercontent.com${path}`));
}

/** The extension that the bytes call for. An attachment's URL has none, and a name may be wrong. */
async function extensionFor(bytes: Uint8Array): Promise<string> {
  const start = new TextDecoder().decode(bytes.subarray(0, 4096));
  if (start.startsWith("version https://git-lfs"))
    throw new PlainError("it is only a Git LFS pointer");
  const extension = SVG_START.test(start) ? "svg" : (await fileTypeFromBuffer(bytes))?.ext;
  if (isPicture(`.${extension}`)) checkSize(bytes.length, MAX_MEDIA_MEGABYTES);
  else if (!isVideo(`.${extension}`)) throw new PlainError("it is no picture or video");
  return `${extension}`;
}

/** `files` and `failures` are keyed by URL. One that may not be loaded is in neither. */
export async function copyMedia(hrefs: string[], folder: string, repository: Repository) {
  const [unique, limit] = [uniqueNames(), pLimit(4)];
  const [files, failures] = [new Map<string, OwnerFile>(), new Map<string, PlainError>()];
  const urls = [...new Set(hrefs)].map((href) => new URL(href)).filter((url) => url.host);
  const wanted = urls.flatMap((url) => {
    const load = loaderOf(url, repository);
    const stem = slugOf(posix.parse(decodePath(url.pathname)).name) || "picture";
    return load ? [{ href: url.href, load, stem: unique(stem) }] : [];
  });
  let total = 0;
  await limit.map(wanted, async ({ href, load, stem }, index) => {
    try {
      if (index >= MAX_FILES || total > MAX_TOTAL_MEGABYTES * MEGABYTE)
        throw new PlainError(`the limit is ${MAX_FILES} files, or ${MAX_TOTAL_MEGABYTES} MB`);
      const bytes = await load();
      total += bytes.length;
      files.set(href, { name: `${folder}/${stem}.${await extensionFor(bytes)}`, bytes });
    } catch (error) {
      if (error instanceof PlainError && !(error instanceof UnavailableError))
        return void failures.set(href, error);
      // Stop, since a write-up is written once, and would lack this file for good.
      limit.clearQueue();
      throw error;
    }
  });
  const notes = urls.flatMap((url) => {
    const name = ownFileAt(url, repository.url ?? "")?.path ?? url.host + url.pathname;
    const failure = failures.get(url.href);
    return failure ? `${name} was not copied: ${failure.message}.` : [];
  });
  const linked = urls.length - wanted.length;
  const isOffline = !repository.download && urls.some(({ href }) => ATTACHMENT.test(href));
  const hint = isOffline ? " Added from github.com, it would get those that GitHub hosts." : "";
  if (linked > 0) notes.push(`It only links to ${countOfMedia(linked)} on other hosts.${hint}`);
  return { files, failures, notes };
}

export type Copies = Awaited<ReturnType<typeof copyMedia>>;

export const countOfMedia = (count: number) =>
  pluralize(count, "picture or video", "pictures or videos");
