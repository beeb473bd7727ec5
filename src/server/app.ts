import type { Hono } from "hono";
import { decodedPathOf, refuse, refuseUnknownApi } from "../api/http";
import { type RunningServices, routeServices } from "../api/services";
import { NOT_FOUND_FILE } from "../model/build/files";
import { canonicalPath, PATHS } from "../model/pages/routes";
import { createCompressor } from "./compression";
import { respondWith, type ServedFile } from "./servedFile";

/** A file that is rendered on request. */
export interface DeferredFile extends Pick<ServedFile, "path" | "isVerbatim" | "redirectTo"> {
  prepare(): ServedFile;
}

interface AppOptions extends RunningServices {
  files: (ServedFile | DeferredFile)[];
  base: string;
  log: (message: string) => void;
}

/** Sent with no-cache: browsers keep a 301 indefinitely, and the owner may change the target. */
function sendRedirect(target: string, { search }: URL): Response {
  const location = target.replace(/^[^?#]*(?=#|$)/, (path) => path + search);
  const headers = { Location: location, "Cache-Control": "no-cache" };
  return new Response(null, { status: 301, headers });
}

/** Serves only the listed files, so no request can reach anything else on disk. */
export function createApp(options: AppOptions): Hono {
  const { files, base } = options;
  // Each edition has its own 404 page, in its folder.
  const notFoundPages = files.filter(
    ({ path, isVerbatim }) => !isVerbatim && /^([^/]+\/)?404\.html$/.test(path),
  );
  const notFoundPageFor = (urlPath: string) =>
    notFoundPages.findLast(({ path }) =>
      urlPath.startsWith(`${base}/${path.replace(NOT_FOUND_FILE, "")}`),
    ) ?? notFoundPages[0];
  const byPath = new Map(files.map((file) => [canonicalPath(`${base}/${file.path}`), file]));
  // Static hosts also serve old.html at /old, so redirect both URLs.
  for (const file of files.filter(({ redirectTo }) => redirectTo)) {
    const bare = canonicalPath(`${base}/${file.path}`).replace(/\.html$/, "");
    if (!byPath.has(bare)) byPath.set(bare, file);
  }
  const compressed = createCompressor();
  // The pages that visitors open first.
  for (const path of [PATHS.boot, PATHS.home, PATHS.portfolio]) {
    const file = byPath.get(canonicalPath(base + path));
    if (file && "encoded" in file) void compressed(file, "br");
  }
  const app = routeServices(options, base, options.log);
  if (base) app.get("/", (context) => context.redirect(`${base}/`));

  // Not a route: a request that matches only one handler skips Hono's middleware chain.
  app.notFound(({ req, redirect }) => {
    const file = byPath.get(
      canonicalPath(req.path.includes("%") ? decodedPathOf(req.url) : req.path),
    );
    const isApi = ["", base].some((prefix) => req.path.startsWith(`${prefix}/api/`));
    if (!file && isApi) return refuseUnknownApi();
    if (req.method !== "GET" && req.method !== "HEAD") {
      return refuse(405, "Use GET.", { Allow: "GET, HEAD" });
    }
    if (file?.redirectTo) return sendRedirect(file.redirectTo, new URL(req.url));
    const shown = file ?? notFoundPageFor(req.path);
    if (!shown) return refuse(404, "There is no such page.");
    // Add the trailing slash, as file servers do: the owner's own HTML may use relative URLs.
    if (
      shown.isVerbatim &&
      shown.path.endsWith("/index.html") &&
      canonicalPath(req.path) === req.path
    ) {
      const { pathname, search } = new URL(req.url);
      return redirect(`${pathname}/${search}`, 301);
    }
    const ready = "prepare" in shown ? shown.prepare() : shown;
    const status = notFoundPages.includes(shown) ? 404 : 200;
    return respondWith(ready, req.raw.headers, status, compressed);
  });
  return app;
}
