import { readFileSync } from "node:fs";
import { posix } from "node:path";
import type { DevEnvironment } from "vite";
import type { WordGroup } from "../../src/model/i18n/words/index.ts";
import { chunkNameOf } from "../../src/model/pages/pageData.ts";
import type { PackageAssets } from "../../src/publish/packageAssets.ts";
import { reachedFrom } from "../lib/chunksPlugin.ts";

const WEB = "/src/web/site";

/** The static imports of each module that `urls` lead to, in the order of its source. */
async function importGraph(environment: DevEnvironment, urls: string[]) {
  const graph = new Map<string, string[]>();
  async function add(url: string): Promise<void> {
    if (graph.has(url) || !url.startsWith(WEB) || !/\.tsx?$/.test(url)) return;
    graph.set(url, []);
    const { deps = [] } = (await environment.transformRequest(url)) ?? {};
    graph.set(url, deps);
    await Promise.all(deps.map(add));
  }
  await Promise.all(urls.map(add));
  return graph;
}

/**
 * What `chunks.json` and dist/client are to a build, with each chunk's source file as its script.
 * Every chunk has all `words`, so that a hot update can start to use another group.
 */
export async function sourceAssets(
  environment: DevEnvironment,
  words: WordGroup[],
): Promise<Pick<PackageAssets, "chunk" | "file">> {
  const { dynamicDeps = [] } = (await environment.transformRequest(`${WEB}/chunks.ts`)) ?? {};
  const urls = [`${WEB}/client.tsx`, ...dynamicDeps];
  const graph = await importGraph(environment, urls);
  return {
    chunk(name) {
      const number = urls.findIndex((url) => chunkNameOf(url) === name);
      const url = urls[number];
      if (!url) throw new Error(`chunks.ts leads to no chunk ${name}.`);
      const styles = reachedFrom(url, (one) => graph.get(one))
        .filter((one) => one.endsWith(".css"))
        .map((one) => posix.relative(WEB, one));
      return { number, scripts: [url.slice(1)], styles, words };
    },
    file: (path) => readFileSync(path.replace(/\?.*/, "")),
  };
}
