import mime from "mime";
import { foldFileName, type PublishedFile, type SiteContent } from "../../model/build/files";
import type { Report } from "../../model/build/problems";
import { groupBy } from "../../model/pages/paging";

/** A loose CSP, because pages such as slides use inline scripts and styles, and CDN libraries. */
const PUBLIC_PAGE_CSP =
  "default-src 'self' https: wss: data: blob: 'unsafe-inline' 'unsafe-eval'; frame-ancestors 'self'";
/** Routes that the server handles itself. */
const ROUTES = /^(api(\/|$)|healthz$)/i;

function headersOf(path: string): Record<string, string> {
  // A file with no extension, such as CNAME, is text.
  const type =
    mime.getType(path) ?? (/[^/]\.\w+$/.test(path) ? "application/octet-stream" : "text/plain");
  return {
    "Content-Type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    ...(/html|xml$/.test(type) && { "Content-Security-Policy": PUBLIC_PAGE_CSP }),
  };
}

export const parentsOf = (path: string) =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));

/** Returns a function that finds the generated file or route that a path would replace or hide. */
function clashFinder(generated: PublishedFile[]): (path: string) => string | undefined {
  // Case-insensitive, as on Windows and macOS.
  const files = new Map(generated.map(({ path }) => [path.toLowerCase(), path]));
  const folders = new Map(
    [...files].flatMap(([key, path]) => parentsOf(key).map((one) => [one, path])),
  );
  return (written) => {
    const path = foldFileName(written);
    // Many hosts answer /home with home.html.
    const shadowed = path.replace(/\.html$/, "/index.html");
    const taken = [path, shadowed, ...parentsOf(path)].map((one) => files.get(one)).find(Boolean);
    return taken ?? folders.get(path) ?? ROUTES.exec(written)?.[0];
  };
}

export function publishVerbatim(
  editions: SiteContent[],
  generated: PublishedFile[],
  report: Report,
): PublishedFile[] {
  // All editions share these, but a demo may be named in only one of them.
  const byPath = groupBy(
    editions.flatMap(({ files }) => files.public),
    ({ path }) => [path],
  );
  if (byPath.size === 0) return [];
  const clashOf = clashFinder(generated);
  return [...byPath].flatMap(([path, [first, ...others]]) => {
    if (!first) return [];
    const { file } = first;
    const rival = others.find((one) => one.file.name !== file.name)?.file.name;
    const own = clashOf(path);
    const clash = own ? `Hompy's own /${own}` : rival && `${rival}, at /${path}`;
    const message = `This would take the place of ${clash}. Rename it, or move it into a subfolder.`;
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
