import { existsSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { serve } from "../../test/standIns";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".pdf": "application/pdf",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * A plain file server: no rewrite rules, no headers of Hompy's, a slash added to folders. As static
 * hosts do, it answers an unknown address with the site's 404.html.
 */
export function serveFiles(root, base = "", { isMissing } = {}) {
  return serve((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = join(
      root,
      decodeURIComponent(pathname),
      pathname.endsWith("/") ? "index.html" : "",
    );
    if (!existsSync(file) || isMissing?.test(pathname)) {
      const page = join(root, base, "404.html");
      return response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(page));
    }
    if (statSync(file).isDirectory())
      return response.writeHead(301, { location: `${pathname}/` }).end();
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    return response.writeHead(200, { "content-type": type }).end(readFileSync(file));
  });
}
