import mime from "mime";
import { folded, type PublicFile, type PublishedFile } from "../../model/build/files";
import type { Report } from "../../model/build/problems";

/** Slides bring inline scripts and styles, and libraries from other sites. */
const PAGE_POLICY =
  "default-src 'self' https: data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'self'";
/** The server answers these itself. */
const ROUTES = /^(api(\/|$)|healthz$)/i;

function headersOf(path: string): Record<string, string> {
  // A file with no extension, such as CNAME, is text.
  const type =
    mime.getType(path) ?? (/[^/]\.\w+$/.test(path) ? "application/octet-stream" : "text/plain");
  return {
    "Content-Type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    ...(/html|xml$/.test(type) && { "Content-Security-Policy": PAGE_POLICY }),
  };
}

export const parentsOf = (path: string) =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Returns a function that names the file of Hompy's which a path would replace or hide. */
function clashFinder(own: PublishedFile[]): (path: string) => string | undefined {
  // In any letter case, as on Windows and macOS.
  const files = new Map(own.map(({ path }) => [path.toLowerCase(), path]));
  const folders = new Map(
    [...files].flatMap(([key, path]) => parentsOf(key).map((one) => [one, path])),
  );
  return (written) => {
    const path = folded(written);
    // Many hosts answer /home with home.html.
    const shadowed = path.replace(/\.html$/, "/index.html");
    const taken = [path, shadowed, ...parentsOf(path)].map((one) => files.get(one)).find(Boolean);
    return taken ?? folders.get(path) ?? ROUTES.exec(written)?.[0];
  };
}

export function publishAsTheyAre(
  files: PublicFile[],
  own: PublishedFile[],
  report: Report,
): PublishedFile[] {
  if (files.length === 0) return [];
  const clashOf = clashFinder(own);
  return files.map(({ path, file }) => {
    const clash = clashOf(path);
    const message = `This would take the place of Hompy's own /${clash}. Rename it, or move it into a subfolder.`;
    if (clash) report({ severity: "error", file: file.name, message });
    return {
      path,
      get bytes() {
        return file.read();
      },
      headers: headersOf(path),
      isBulk: true,
      isVerbatim: true,
    };
  });
}
