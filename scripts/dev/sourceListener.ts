import { readdirSync } from "node:fs";
import type { RequestListener } from "node:http";
import type { ViteDevServer } from "vite";
import {
  DECORATOR_EVENTS,
  DECORATOR_PATHS,
  LIVE_RELOAD_PATHS,
} from "../../src/model/build/liveReload.ts";

/** Not anchored, because the site's base path may come first. */
const VITE_PATH = new RegExp(
  `/(src/(${readdirSync("src").join("|")})/|@(vite/|id/|fs/|react-refresh)|node_modules/|\\.cache/vite/).*`,
);

/** The button loads a classic script, which cannot wait for a module. So this one repeats its event. */
const DECORATOR_LOADER = `addEventListener("${DECORATOR_EVENTS.open}", async ({ type }) => {
  await import("/src/web/decorate/main.tsx");
  dispatchEvent(new Event(type));
}, { once: true });`;

/** Answers the requests for source files, and passes the others on to `site`. */
export function sourceListener(vite: ViteDevServer, site: RequestListener): RequestListener {
  return (request, response) => {
    const [path] = request.url?.split("?") ?? [];
    const url =
      path === LIVE_RELOAD_PATHS.script
        ? "/src/web/dev/liveReload.ts"
        : VITE_PATH.exec(request.url ?? "")?.[0];
    if (path === DECORATOR_PATHS.script)
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(DECORATOR_LOADER);
    else if (url) vite.middlewares(Object.assign(request, { url }), response);
    else site(request, response);
  };
}
