import { randomUUID } from "node:crypto";
import type { RequestListener } from "node:http";
import type { Hono } from "hono";
import { decodedPathOf } from "../api/http";
import type { RunningServices } from "../api/services";
import { NOT_FOUND_FILE, type PublishedFile } from "../model/build/files";
import { type DevStatus, LIVE_RELOAD_PATHS, NOT_BUILT } from "../model/build/liveReload";
import { canonicalPath } from "../model/pages/routes";
import { createApp } from "./app";
import { createEventStream } from "./eventStream";
import { requestListener } from "./listen";
import { prepareFile } from "./servedFile";

/** The current build that `hompy dev` serves, and the browser tabs subscribed to it. */
export interface Preview {
  /** Serves the site and its live-reload event stream. */
  handle: RequestListener;
  hasOpenPages(): boolean;
  base(): string;
  show(files: PublishedFile[], base: string, warnings: string[]): void;
  /** Keeps serving the last good build. */
  showProblems(problems: string[]): void;
}

const KEPT_BUILDS = 3;

/** Served for every URL until the first build succeeds. */
export const BLANK_PAGE: PublishedFile = {
  path: NOT_FOUND_FILE,
  bytes: Buffer.from(
    '<!doctype html><html lang="en"><title>Hompy</title><body bgcolor="#3a6ea5"></body></html>',
  ),
  headers: { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" },
};

function withScript({ path, isVerbatim, bytes }: PublishedFile, version: string): Uint8Array {
  if (!path.endsWith(".html") || isVerbatim) return bytes;
  const tag = `<script type="module" src="${LIVE_RELOAD_PATHS.script}?${version}"></script>`;
  return Buffer.from(Buffer.from(bytes).toString().replace("</body>", `${tag}</body>`));
}

/** Every ancestor must be allowed, so this also covers a PDF or a demo in a page in the editor. */
function framedBy({ headers }: PublishedFile, origins: string[]): PublishedFile["headers"] {
  const allowed = (_: string, own = "") => `frame-ancestors${own} ${origins.join(" ")}`;
  const pairs = Object.entries(headers).map(([name, value]) => [
    name,
    value.replace(/frame-ancestors(?: 'none'|( 'self'))/, allowed),
  ]);
  return Object.fromEntries(pairs);
}

interface PreviewOptions {
  services: RunningServices;
  log: (message: string) => void;
  /** The origins at which the editor answers. Only they may frame the preview. */
  editorOrigins: string[];
  isOwners?: boolean;
}

export function createPreview({ services, log, editorOrigins, isOwners }: PreviewOptions): Preview {
  function appOf(files: PublishedFile[], { version, base }: DevStatus): Hono["fetch"] {
    const loaded = new Map<PublishedFile, Uint8Array>();
    const { fetch } = createApp({
      files: files.map((file) => ({
        path: file.path,
        isVerbatim: file.isVerbatim,
        redirectTo: file.redirectTo,
        // Lazy, because reading a page's bytes renders it: only requested pages are rendered.
        prepare() {
          const bytes = loaded.get(file) ?? withScript(file, version);
          return prepareFile({ ...file, headers: framedBy(file, editorOrigins) }, bytes, false);
        },
      })),
      base,
      log,
      ...services,
    });
    const late = new Map(
      files.flatMap((file) => (file.load ? [[`${base}/${file.path}`, file]] : [])),
    );
    return async (request, bindings) => {
      const file = late.get(canonicalPath(decodedPathOf(request.url)));
      if (file?.load) loaded.set(file, await file.load());
      return fetch(request, bindings);
    };
  }
  let state: DevStatus = { version: NOT_BUILT, base: "", problems: [], warnings: [] };
  let app = appOf([BLANK_PAGE], state);

  const editor = isOwners ? editorOrigins[0] : undefined;
  const pages = createEventStream((): DevStatus => ({ ...state, editor }));
  /** Newest first. */
  let earlier: (typeof app)[] = [];
  const answer = requestListener(async (request, bindings) => {
    // A page that is taking in one build asks for its hashed files while the next ones arrive.
    const apps = request.url.includes("/static/") ? earlier : [];
    let response = await app(request, bindings);
    for (const older of apps)
      if (response.status === 404) response = await older(request, bindings);
    return response;
  });

  return {
    handle(request, response) {
      const isStream = request.url?.split("?")[0] === LIVE_RELOAD_PATHS.events;
      (isStream ? pages.subscribe : answer)(request, response);
    },
    hasOpenPages: pages.hasSubscribers,
    base: () => state.base,
    show(files, base, warnings) {
      const next = { version: randomUUID().slice(0, 8), base, problems: [], warnings };
      // A guest gets none, since they may hold what the owner has just hidden.
      earlier = [app, ...earlier].slice(0, isOwners ? KEPT_BUILDS : 0);
      app = appOf(files, next);
      state = next;
      pages.send();
    },
    showProblems(problems) {
      state = { ...state, problems };
      pages.send();
    },
  };
}
