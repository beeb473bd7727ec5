import { createHash } from "node:crypto";
import { createServer, type ServerResponse } from "node:http";
import { PUBLIC_SERVICES } from "../api/services";
import type { RoomStore } from "../model/decor";
import { NOT_FOUND_FILE, type PublishedFile } from "../model/files";
import { DECORATOR_PATHS, type DevStatus, LIVE_RELOAD_PATHS } from "../model/liveReload";
import { createApp } from "./app";
import { createDecoratorApi } from "./decoratorApi";
import { listen, requestListener } from "./listen";
import { createLocator } from "./location/locate";
import { prepareFile } from "./servedFile";
import { runServices } from "./services";

interface DevServerOptions {
  host: string;
  port: number;
  /** The script that reloads a page and shows problems in it. */
  script: Uint8Array;
  /** The decorator's script, and the room that it reads and saves. */
  decorator: { script: Uint8Array; store: RoomStore };
  log: (message: string) => void;
}

export interface DevServer {
  port: number;
  base(): string;
  show(files: PublishedFile[], base: string, warnings: string[]): void;
  /** The last good site stays up. */
  showProblems(problems: string[]): void;
  stop(): Promise<void>;
}

/** Answers every address until a first build succeeds. */
const BLANK_PAGE: PublishedFile = {
  path: NOT_FOUND_FILE,
  bytes: Buffer.from(
    '<!doctype html><html lang="en"><title>Hompy</title><body bgcolor="#3a6ea5"></body></html>',
  ),
  headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" },
};

function withScript(file: PublishedFile, version: string): PublishedFile {
  if (!file.path.endsWith(".html") || file.isVerbatim) return file;
  const tag = `<script type="module" src="${LIVE_RELOAD_PATHS.script}?${version}"></script>`;
  const page = Buffer.from(file.bytes).toString();
  return {
    path: file.path,
    headers: file.headers,
    bytes: Buffer.from(page.replace("</body>", `${tag}</body>`)),
  };
}

export async function startDevServer(options: DevServerOptions): Promise<DevServer> {
  // All of them, since the next save may switch any on.
  const services = await runServices(PUBLIC_SERVICES, {
    locate: createLocator({}),
    trust: { ranges: [] },
    visitsPerMinute: 0,
    log: options.log,
  });
  const appOf = (files: PublishedFile[], { version, base }: DevStatus) =>
    createApp({
      files: files.map((file) => ({
        path: file.path,
        isVerbatim: file.isVerbatim,
        redirectTo: file.redirectTo,
        prepare: () => prepareFile(withScript(file, version), false),
      })),
      base,
      log: options.log,
      ...services,
    });
  let state: DevStatus = { version: "none", base: "", problems: [], warnings: [] };
  let app = appOf([BLANK_PAGE], state);

  const pages = new Set<ServerResponse>();
  const tell = (page: ServerResponse) => page.write(`data: ${JSON.stringify(state)}\n\n`);
  const answer = requestListener((request, bindings) => app.fetch(request, bindings));
  const answerDecorator = requestListener(createDecoratorApi(options.decorator.store).fetch);
  const server = createServer((request, response) => {
    const [path] = request.url?.split("?") ?? [];
    if (path === LIVE_RELOAD_PATHS.script) {
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(options.script);
    } else if (path === DECORATOR_PATHS.script) {
      response.writeHead(200, { "Content-Type": "text/javascript" }).end(options.decorator.script);
    } else if (path === DECORATOR_PATHS.room) {
      void answerDecorator(request, response);
    } else if (path === LIVE_RELOAD_PATHS.events) {
      response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
      pages.add(response.on("close", () => pages.delete(response)));
      tell(response);
    } else {
      void answer(request, response);
    }
  });

  return {
    port: await listen(server, options.host, options.port),
    base: () => state.base,
    show(files, base, warnings) {
      // Every page names the folder of the data files, which changes with any post or picture.
      const hash = files
        .filter(({ isBulk }) => !isBulk)
        .reduce((sum, { bytes }) => sum.update(bytes), createHash("sha256"));
      const next = { version: hash.digest("hex").slice(0, 12), base, problems: [], warnings };
      app = appOf(files, next);
      state = next;
      pages.forEach(tell);
    },
    showProblems(problems) {
      state = { ...state, problems };
      pages.forEach(tell);
    },
    async stop() {
      server.close().closeAllConnections();
    },
  };
}
