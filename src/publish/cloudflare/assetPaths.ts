// Where Cloudflare's static assets serve a file, under `html_handling: auto-trailing-slash`.
import type { PublishedFile } from "../../model/files";

/**
 * That mode serves home.html at /home, as `hompy start` does, and the owner's slides/index.html at
 * /slides/, as its relative addresses need. So Hompy's own pages leave their folders. A post called
 * "404" or "index" stays in its own, since those names mean something else. So does a redirect,
 * since /old/ and /old.html may lead to different pages.
 */
export function assetPathOf(file: PublishedFile): string {
  const { path, isVerbatim, isLanguageRoot, redirectTo } = file;
  const staysPut =
    isVerbatim || isLanguageRoot || redirectTo || /\/(404|index)\/index\.html$/.test(path);
  return staysPut ? path : path.replace(/\/index\.html$/, ".html");
}

export function addressOfAsset(path: string): string {
  const served = `/${path}`.replace(/(?<=\/)index\.html$|\.html$/, "");
  return served.split("/").map(encodeURIComponent).join("/");
}
