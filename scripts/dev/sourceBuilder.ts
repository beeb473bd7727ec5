import { stripVTControlCharacters } from "node:util";
import type { DevEnvironment } from "vite";
import type * as Pipeline from "../../src/cli/build/pipeline.ts";
import { type BuildCache, noCache } from "../../src/model/build/buildCache.ts";
import { messageOf } from "../../src/model/build/problems.ts";
import type * as Words from "../../src/model/i18n/words/index.ts";
import type * as Assets from "../../src/publish/packageAssets.ts";
import { asLive } from "./livePages.ts";
import type { Runner } from "./runner.ts";
import { sourceAssets } from "./sourceAssets.ts";

/** A formatter or `git checkout` saves many files at once. */
const DEBOUNCE_MS = 50;

/** Builds a site with the source as it is now, and decides when a save calls for `rebuild`. */
export function sourceBuilder(
  environment: DevEnvironment,
  runner: Runner,
  rebuild: () => Promise<void>,
) {
  /** Part of each cache key, since a result is only as fresh as the code that computed it. */
  let codeVersion = 0;
  let [isStale, hasFailed] = [false, false];
  let building = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  const build: typeof Pipeline.buildSite = async (directory, options = {}) => {
    const [version, cache] = [codeVersion, options.cached ?? noCache];
    const cached: BuildCache = (key, compute) => cache(`${version} ${key}`, compute);
    runner.refresh();
    const { buildSite } = await runner.import<typeof Pipeline>("/src/cli/build/pipeline.ts");
    const { CATALOGS } = await runner.import<typeof Words>("/src/model/i18n/words/index.ts");
    const { loadPackageAssets } = await runner.import<typeof Assets>(
      "/src/publish/packageAssets.ts",
    );
    const assets = {
      ...(await cached("assets", () => loadPackageAssets("dist"))),
      ...(await sourceAssets(environment, Object.keys(CATALOGS) as Words.WordGroup[])),
    };
    const { built, diagnostics } = await buildSite(directory, { ...options, cached, assets });
    return { built: built && { ...built, files: built.files.map(asLive) }, diagnostics };
  };

  const buildSite: typeof build = async (directory, options) => {
    try {
      hasFailed = false;
      return await build(directory, options);
    } catch (error) {
      hasFailed = true;
      console.error(error instanceof Error ? error.stack : error);
      throw new Error(stripVTControlCharacters(messageOf(error)));
    }
  };

  /** Resolves when the site has every save so far. */
  function catchUp(): Promise<void> {
    if (isStale) building = rebuild();
    isStale = false;
    return building;
  }

  function onChange(file: string): void {
    isStale = true;
    const isHot = file.includes("/src/web/");
    if (!isHot) codeVersion++;
    // A rebuild reloads the page and loses its state, so after a hot update it waits for a page load.
    if (isHot && !hasFailed) return;
    clearTimeout(timer);
    timer = setTimeout(catchUp, DEBOUNCE_MS);
  }

  return { buildSite, catchUp, onChange };
}
