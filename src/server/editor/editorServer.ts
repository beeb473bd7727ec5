// Serves the editor at an origin of its own, on loopback. The preview's origin runs the owner's
// demos and public pages, so it must not be able to write.
import { randomUUID } from "node:crypto";
import { createServer, type Server } from "node:http";
import { Hono } from "hono";
import { refuse, refuseLargeBody } from "../../api/http";
import { extensionOf } from "../../model/build/files";
import { messageOf, PlainError } from "../../model/build/problems";
import { type EditorBackend, EVENTS_PATH, ForbiddenFileError } from "../../model/editor/protocol";
import { createEventStream } from "../eventStream";
import { audienceOf, isSameOrigin } from "../guards/ownMachine";
import { listen, requestListener } from "../listen";
import { EDITOR_ROUTES, type EditorRoute } from "./routes";

const HOST = "127.0.0.1";
/** Below the ports that systems hand out for outgoing connections. */
const PORTS = { first: 20_000, count: 10_000, tries: 20 };

const HEADERS = {
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  // Asks for a process apart from the preview's, so that its rendering never delays a key.
  "Origin-Agent-Cluster": "?1",
};

const ASSET_TYPES: Record<string, string> = { css: "text/css", js: "text/javascript" };

export interface EditorServerOptions {
  backend: EditorBackend;
  /** Besides the editor's own. */
  routes?: EditorRoute[];
  /** Chooses the port. It must not change, since the browser stores unsaved text by origin. */
  folderId: string;
  previewUrl(): string;
  /** The editor's scripts, style sheet and fonts, by URL path. */
  assets: Record<string, () => Promise<Uint8Array>>;
}

function pageOf(previewUrl: string): Response {
  // CodeMirror adds a style element.
  const nonce = randomUUID();
  const { hostname, port } = new URL(previewUrl);
  // A CSP cannot name an IPv6 address.
  const frame = `http://${hostname.startsWith("[") ? "*" : hostname}:${port || 80}`;
  const csp = `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src ${frame}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Hompy</title><link rel="icon" href="data:,"><link rel="stylesheet" href="/main.css"><script type="module" src="/main.js" nonce="${nonce}"></script><body><noscript>The editor needs JavaScript.</noscript><div id="editor"></div></body></html>`;
  return new Response(html, {
    headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": csp },
  });
}

function appOf({ backend, routes = [], assets, previewUrl }: EditorServerOptions): Hono {
  const app = new Hono().get("/", () => pageOf(previewUrl()));
  for (const [path, read] of Object.entries(assets)) {
    const headers = { "Content-Type": ASSET_TYPES[extensionOf(path)] ?? "font/otf" };
    app.get(path, async () => new Response(new Uint8Array(await read()), { headers }));
  }
  for (const { method, path, takesFile, maxMegabytes = 0, answer } of [
    ...EDITOR_ROUTES,
    ...routes,
  ]) {
    app.on(method, path, async (context) => {
      const tooLarge =
        method === "POST" && (await refuseLargeBody(context, maxMegabytes * 2 ** 20));
      return tooLarge || answer(backend, (takesFile && context.req.query("file")) || "", context);
    });
  }
  return app.onError((error) => {
    if (error instanceof ForbiddenFileError) return refuse(403, error.message);
    return refuse(error instanceof PlainError ? 422 : 500, messageOf(error));
  });
}

async function listenOnOwnPort(server: Server, folderId: string): Promise<number> {
  const wanted = PORTS.first + (Number.parseInt(folderId.slice(0, 8), 16) % PORTS.count);
  for (let port = wanted; port < wanted + PORTS.tries; port++) {
    const bound = await listen(server, HOST, port).catch(() => undefined);
    if (bound) return bound;
  }
  return listen(server, HOST, 0);
}

export async function startEditorServer(options: EditorServerOptions) {
  // The page asks for what it needs after each event.
  const events = createEventStream(() => "built");
  const answer = requestListener(appOf(options).fetch);
  const refuseOther = requestListener(() =>
    refuse(403, "Only the editor's own page, on the machine that runs Hompy, may do this."),
  );
  const server = createServer((request, response) => {
    const { headers, socket, url = "" } = request;
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const bind = { host: HOST, address: HOST };
    const isOwner = audienceOf({ bind, peer: socket.remoteAddress, headers }) === "owner";
    // The page itself holds nothing of the site, and the preview's Edit button leads to it.
    const isPage = request.method === "GET" && /^\/(\?|$)/.test(url);
    if (!isOwner || !(isPage || isSameOrigin(headers))) refuseOther(request, response);
    else (url === EVENTS_PATH ? events.subscribe : answer)(request, response);
  });
  const port = await listenOnOwnPort(server, options.folderId);
  return {
    origins: [HOST, "localhost"].map((host) => `http://${host}:${port}`),
    announceBuild: events.send,
    async stop(): Promise<void> {
      server.close().closeAllConnections();
    },
  };
}
