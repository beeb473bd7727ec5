import { hash } from "node:crypto";

/** The files of a site by their published path, which has no leading slash. */
export type FileMap = Map<string, Uint8Array>;

export const PICTURES_FOLDER = "static/pictures/";
export const EMBEDS_FOLDER = "static/embeds/";

export function shortHash(content: string | Uint8Array): string {
  return hash("sha256", content, "base64url").slice(0, 8);
}

/** Adds a file under a content-hashed name, and returns its URL path. */
export function addHashed(
  files: FileMap,
  name: string,
  extension: string,
  bytes: Uint8Array,
  folder = "static/media/",
): string {
  const path = `${folder}${name}-${shortHash(bytes)}.${extension}`;
  files.set(path, bytes);
  return `/${path}`;
}

/** The file at a URL path. Undefined for a remote URL. */
export const bytesAt = (files: FileMap, url = "") => files.get(url.slice(1));
