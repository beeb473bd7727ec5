import { cacheAcrossBuilds } from "../model/build/buildCache";
import type { PublishedFile, SiteContent } from "../model/build/files";
import { dedupedReports, type Report } from "../model/build/problems";
import { inEdition } from "../model/i18n/languages";
import { PATHS } from "../model/pages/routes";
import { withCounterparts } from "./languages/counterparts";
import { type PreparedEdition, prepareEdition } from "./languages/edition";
import { EMBEDS_FOLDER, PICTURES_FOLDER } from "./output/mediaFiles";
import { publishVerbatim } from "./output/publicFiles";
import type { PackageAssets } from "./packageAssets";
import { headersFor } from "./pages/headers";
import { publishPages } from "./pages/publishPages";
import { publishRedirects } from "./redirects/publishRedirects";
import { crawlerFiles } from "./seo/metadata";
import { type PublishOptions, toolsOf } from "./tools";

/** Turns a site into all of its files. It uses no network, and writes only to the image cache. */
export async function publishSite(
  content: SiteContent,
  assets: PackageAssets,
  report: Report,
  options: PublishOptions = {},
): Promise<PublishedFile[]> {
  const { translations = [] } = content;
  // With translations, cache even a single build, so that shared images are encoded once.
  const cached = options.cached ?? (translations.length > 0 ? cacheAcrossBuilds()() : undefined);
  const tools = toolsOf({ ...options, cached });
  const reportOfEdition = dedupedReports(report);
  const prepared: PreparedEdition[] = [];
  for (const one of [content, ...translations])
    prepared.push(await prepareEdition(one, assets, tools, reportOfEdition()));

  const editions = withCounterparts(prepared);
  const published = await publishPages(editions, assets, tools);
  await tools.cache.prune();
  const files = new Map([
    ...editions.flatMap(({ site, files }) =>
      // Sorted, because pictures and fonts are added in the order in which they finish.
      [...files]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([path, bytes]) => [inEdition(site.prefix, `/${path}`).slice(1), bytes] as const),
    ),
    ...crawlerFiles(editions).map(([path, text]) => [path, Buffer.from(text)] as const),
  ]);
  const pdfs = new Map(
    prepared.map(({ site, drawPdf }) => [inEdition(site.prefix, PATHS.resumePdf), drawPdf]),
  );
  const others = [...files].map(([path, bytes]) => ({
    path,
    bytes,
    load: pdfs.get(`/${path}`),
    brotli: assets.brotliOf(path),
    headers: headersFor(path),
    isBulk: path.startsWith(PICTURES_FOLDER) || path.startsWith(EMBEDS_FOLDER),
  }));
  const generated = [...others, ...published];
  const all = [...generated, ...publishVerbatim([content, ...translations], generated, report)];
  return [...all, ...publishRedirects([content, ...translations], all, report)];
}
