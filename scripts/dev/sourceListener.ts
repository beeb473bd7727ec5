import { readdirSync } from "node:fs";
import type { RequestListener } from "node:http";
import type { ViteDevServer } from "vite";
import { LIVE_RELOAD_PATHS } from "../../src/model/build/liveReload.ts";

/** Not anchored, because the site's base path may come first. */
const VITE_PATH = new RegExp(
  `/(src/(${readdirSync("src").join("|")})/|@(vite/|id/|fs/|react-refresh)|node_modules/|\\.cache/vite/).*`,
);

/** Answers the requests for source files, and passes the others on to `site`. */
export function sourceListener(vite: ViteDevServer, site: RequestListener): RequestListener {
  return (request, response) => {
    const [path = ""] = request.url?.split("?") ?? [];
    const url =
      path === LIVE_RELOAD_PATHS.script
        ? "/src/web/dev/liveReload.ts"
        : VITE_PATH.exec(request.url ?? "")?.[0];
    if (url) vite.middlewares(Object.assign(request, { url }), response);
    else site(request, response);
  };
}
