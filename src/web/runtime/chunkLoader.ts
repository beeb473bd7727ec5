import { CHUNK_TIMEOUT_MS } from "../../model/constants";
import type { ChunkResources, PageData } from "../../model/pageData";
import type { ChunkName } from "../chunks";
import { fetchData, GoneError } from "./fetchData";
import { createStore } from "./store";

export interface ChunkFailure {
  number: number;
  type: "error" | "timeout";
  address: string;
  /** A newer build has replaced it, so only a reload can help. */
  isGone?: boolean;
}

export type ChunkResult<Module = unknown> = { module: Module } | { failure: ChunkFailure };
export type ChunkResults = Partial<Record<ChunkName, ChunkResult>>;
export type ChunkLoader = ReturnType<typeof createChunkLoader>;

/** The one loader of every chunk. The renderer passes the modules in, and so loads nothing. */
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
      // A style element would need its hash in the page's policy.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      document.adoptedStyleSheets.push(sheet);
    }
  }

  function request(name: ChunkName): Promise<ChunkResult> {
    const chunk = data.chunks[name];
    if (!chunk) throw new Error(`This site has no chunk ${name}.`);
    const { number, url, resourcesUrl } = chunk;
    const attempt = failureCounts.get(name);
    return new Promise((resolve) => {
      const fail = (type: ChunkFailure["type"], path: string, isGone?: boolean) =>
        resolve({ failure: { number, type, address: location.origin + path, isGone } });
      const timer = setTimeout(fail, CHUNK_TIMEOUT_MS, "timeout", url);
      // Browsers may remember a failed import, so each new attempt has an address of its own.
      const script = import(/* @vite-ignore */ attempt ? `${url}?attempt=${attempt}` : url);
      const resources = resourcesUrl && fetchData<ChunkResources>(resourcesUrl).then(apply);
      void Promise.allSettled([script, resources]).then(([module, rest]) => {
        clearTimeout(timer);
        const isGone = rest.status === "rejected" && rest.reason instanceof GoneError;
        if (module.status === "rejected") fail("error", url, isGone);
        else if (rest.status === "rejected") fail("error", resourcesUrl ?? url, isGone);
        else resolve({ module: module.value });
      });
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
