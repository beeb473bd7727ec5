import { NOT_FOUND_FILE, type PublishedFile } from "../../model/build/files";
import type { Page } from "../../model/pages/page";
import { PATHS } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import { renderApp } from "../../web/site/render";
import type { PreparedEdition } from "../languages/edition";
import { type RenderedEdition, renderEdition } from "../languages/renderEdition";
import type { PackageAssets } from "../packageAssets";
import type { Tools } from "../tools";
import { pageCsp, withAllEditionsMedia } from "./csp";
import { headersFor } from "./headers";
import { type PageStyles, pageHtml } from "./pageHtml";
import { resumeTextPage } from "./resumeTextPage";

/** What the pages of all editions have in common. */
interface Shared {
  sites: Site[];
  editions?: Record<string, string>;
  insightScript?: string;
}

function fileOf({ prefix = "" }: Site, { kind, path }: Page): string {
  const name = kind === "notFound" ? `/${NOT_FOUND_FILE}` : `${path.replace(/\/$/, "")}/index.html`;
  return decodeURIComponent(prefix + name).slice(1);
}

function pageFilesOf(
  edition: RenderedEdition,
  { sites, editions, insightScript }: Shared,
): PublishedFile[] {
  const { site, pages, pictures, files, rendered, dataOf, css, chunks } = edition;
  const hasFeed = files.has(PATHS.feed.slice(1));
  const cspSite = withAllEditionsMedia(site, sites);

  // Lazily rendered pages with the same kind and embeds share their styles, and so their CSP.
  const stylings = new Map<Page | string, { styles: PageStyles; csp: string }>();
  function stylingOf(page: Page) {
    const prerendered = rendered.get(page);
    const key = prerendered ? page : `${page.kind} ${page.embeds?.toSorted()}`;
    let styling = stylings.get(key);
    if (!styling) {
      const [head, fonts] = [
        css.head + (prerendered ?? dataOf(page)).css,
        css.fontsFor(prerendered?.pixelText),
      ];
      const styles = { head: Buffer.from(head), edition: css.edition, fonts: Buffer.from(fonts) };
      const inline = [head, css.edition, fonts].filter((one) => one !== undefined);
      styling = { styles, csp: pageCsp(cspSite, inline, insightScript) };
      stylings.set(key, styling);
    }
    return styling;
  }

  const published = pages.map((page): PublishedFile => {
    const [path, styling] = [fileOf(site, page), stylingOf(page)];
    return {
      path,
      get bytes() {
        const { data } = rendered.get(page) ?? dataOf(page);
        const app = rendered.get(page)?.app ?? renderApp(data);
        return pageHtml({
          site,
          data: { ...data, editions },
          app,
          ...styling,
          pictures,
          chunks,
          hasFeed,
          insightScript,
        });
      },
      headers: headersFor(path, styling.csp),
      isBulk: !rendered.has(page),
      isLanguageRoot: page.kind === "boot",
    };
  });
  const resume =
    site.hasFlawedPdf && [...rendered.values()].find(({ data }) => data.page.kind === "resume");
  if (!resume) return published;
  const textCss = css.head + (css.edition ?? "") + resume.css + css.fontsFor(resume.pixelText);
  return [...published, resumeTextPage(site, resume.data, textCss)];
}

/**
 * Returns each page's HTML and data files, and adds their assets to the edition's `files`. A page
 * under a tab is rendered when its bytes are read, so `hompy dev` renders only requested pages.
 */
export async function publishPages(
  editions: PreparedEdition[],
  assets: PackageAssets,
  tools: Tools,
): Promise<PublishedFile[]> {
  const sites = editions.map(({ site }) => site);
  const rendered: RenderedEdition[] = [];
  for (const edition of editions) rendered.push(await renderEdition(edition, assets, tools));
  const urls = rendered.flatMap(({ site, editionUrl }) =>
    editionUrl ? [[site.language, editionUrl]] : [],
  );
  const shared = {
    sites,
    editions: urls.length > 0 ? Object.fromEntries(urls) : undefined,
    insightScript: sites[0]?.insights && (await assets.readStandalone("insights", "main.js")),
  };
  return rendered.flatMap((edition) => [...edition.dataFiles, ...pageFilesOf(edition, shared)]);
}
