import { CHUNK_TIMEOUT_MS } from "../../../../model/constants";
import type { Program } from "../../../../model/desktop/apps";
import type { EmbedKind } from "../../../../model/embeds/embed";
import type { SourceName } from "../../../../model/music/music";
import type { ChunkResources, PageData } from "../../../../model/pages/pageData";
import type { FeatureName } from "../../../../model/site/features";
import type { ScreenName } from "../pageKinds";
import { createStore } from "../store";
import { fetchData, GoneError } from "./fetchData";

export type ChunkName =
  | (ScreenName | FeatureName | EmbedKind | SourceName | `${Program}App`)
  | ("editions" | "firestore" | "panels" | "preview" | "roomLife" | "roomGuests");

export interface ChunkFailure {
  number: number;
  type: "error" | "timeout";
  url: string;
  /** A newer build has replaced the chunk, so only a reload can help. */
  isGone?: boolean;
  /** Resolves to true if a retry cannot succeed, although the server answers. */
  needsReload(): Promise<boolean>;
}

export type ChunkResult<Module = unknown> = { module: Module } | { failure: ChunkFailure };
export type ChunkResults = Partial<Record<ChunkName, ChunkResult>>;
export type ChunkLoader = ReturnType<typeof createChunkLoader>;

const importUrl = (url: string) => import(/* @vite-ignore */ url);

const isServerUp = (url: string) =>
  fetch(url, { method: "HEAD", cache: "no-store" }).then(
    ({ status }) => status < 500,
    () => false,
  );

/** Loads a chunk's script, stylesheets and UI strings. The renderer passes `loaded` instead. */
export function createChunkLoader(data: PageData, loaded: ChunkResults = {}) {
  const results = createStore(loaded);
  const words = { ...data.words };
  /** The loaders of a site's languages share this list. */
  const appliedStyles = data.styles;
  const requests = new Map<ChunkName, Promise<ChunkResult>>();

  const failureCounts = new Map<ChunkName, number>();

  function apply(resources: ChunkResources): void {
    Object.assign(words, resources.words);
    for (const [name, css] of Object.entries(resources.styles)) {
      if (appliedStyles.includes(name)) continue;
      appliedStyles.push(name);
      // A constructed stylesheet, because a style element would need its hash in the CSP.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      document.adoptedStyleSheets.push(sheet);
    }
  }

  function request(name: ChunkName): Promise<ChunkResult> {
    const chunk = data.chunks[name];
    if (!chunk) throw new Error(`This site has no chunk ${name}.`);
    const { number, url, imports = [], resourcesUrl } = chunk;
    // A browser may cache a failed import until the next page load. A query string avoids that for
    // the chunk's own script, but not for the shared scripts that it imports.
    const attempt = failureCounts.get(name);
    const script = importUrl(attempt ? `${url}?attempt=${attempt}` : url);
    const needsReload = () =>
      Promise.all(imports.map(importUrl)).then(
        () => false,
        () => isServerUp(url),
      );
    return new Promise((resolve) => {
      const fail = (type: ChunkFailure["type"], path: string, isGone?: boolean) =>
        resolve({
          failure: { number, type, url: location.origin + path, isGone, needsReload },
        });
      const timer = setTimeout(fail, CHUNK_TIMEOUT_MS, "timeout", url);
      const resources = resourcesUrl && fetchData<ChunkResources>(resourcesUrl).then(apply);
      void Promise.allSettled([script, resources, ...imports.map(importUrl)]).then(
        ([module, rest]) => {
          clearTimeout(timer);
          const isGone = rest.status === "rejected" && rest.reason instanceof GoneError;
          if (module.status === "rejected") fail("error", url, isGone);
          else if (rest.status === "rejected") fail("error", resourcesUrl ?? url, isGone);
          else resolve({ module: module.value });
        },
      );
    });
  }

  /** Never rejects. A failure is not cached, so calling it again is a retry. */
  function load<Module>(name: ChunkName): Promise<ChunkResult<Module>> {
    let pending = requests.get(name);
    if (!pending) {
      results.set({ [name]: undefined });
      pending = request(name).then((result) => {
        if ("failure" in result) {
          requests.delete(name);
          failureCounts.set(name, (failureCounts.get(name) ?? 0) + 1);
        }
        results.set({ [name]: result });
        return result;
      });
      requests.set(name, pending);
    }
    return pending as Promise<ChunkResult<Module>>;
  }

  function moduleOf<Module>(name: ChunkName): Module | undefined {
    const result = results.get()[name];
    return result && "module" in result ? (result.module as Module) : undefined;
  }

  return { results, words, load, moduleOf };
}
