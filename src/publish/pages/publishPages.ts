import { NOT_FOUND_FILE, type PublishedFile } from "../../model/build/files";
import type { Page } from "../../model/pages/page";
import { PATHS } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import { jsonForScript } from "../../model/text/escape";
import { renderApp } from "../../web/site/render";
import type { PreparedEdition } from "../languages/edition";
import { type RenderedEdition, renderEdition } from "../languages/renderEdition";
import { LazyFile } from "../output/lazyFile";
import type { PackageAssets } from "../packageAssets";
import type { Tools } from "../tools";
import { pageCsp, withAllEditionsMedia } from "./csp";
import { headersFor } from "./headers";
import { likenessOf } from "./pageChunks";
import { pageTemplate } from "./pageHtml";
import { resumeTextPage } from "./resumeTextPage";

/** With fewer pages, a second thread would not repay its start. */
const MANY_PAGES = 200;

/** What the pages of all editions have in common. */
interface Shared extends Pick<Tools, "aside"> {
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
  { sites, editions, insightScript, aside }: Shared,
): PublishedFile[] {
  const { site, pages, pictures, files, rendered, dataOf, css, chunks } = edition;
  const hasFeed = files.has(PATHS.feed.slice(1));
  const cspSite = withAllEditionsMedia(site, sites);

  /** All of a page but its content. Pages that are alike share one. */
  const frames = new Map<string, ReturnType<typeof newFrame>>();
  function newFrame(page: Page) {
    const prerendered = rendered.get(page);
    const { data, css: own } = prerendered ?? dataOf(page);
    const [head, fonts] = [css.head + own, css.fontsFor(prerendered?.pixelText)];
    const inline = [head, css.edition, fonts].filter((one) => one !== undefined);
    const csp = pageCsp(cspSite, inline, insightScript);
    const json = jsonForScript({ ...data, page: undefined, editions });
    const styles = { head, edition: css.edition, fonts };
    const parts = { site, data, json, styles, csp, pictures, chunks, hasFeed, insightScript };
    return { data, json, headers: headersFor("index.html", csp), htmlOf: pageTemplate(parts) };
  }
  function frameOf(page: Page) {
    const key = likenessOf(page);
    const frame = frames.get(key) ?? newFrame(page);
    frames.set(key, frame);
    return frame;
  }

  const renderPage = pages.length >= MANY_PAGES ? aside?.renderPage : undefined;
  function partsOf(page: Page): Uint8Array[] {
    const { data, htmlOf } = frameOf(page);
    return htmlOf(
      page,
      jsonForScript(page),
      rendered.get(page)?.app ?? renderApp({ ...data, page }),
    );
  }
  async function render(page: Page, isAside: boolean): Promise<Uint8Array[]> {
    if (!isAside || !renderPage) return partsOf(page);
    const [{ json, htmlOf }, pageJson] = [frameOf(page), jsonForScript(page)];
    return htmlOf(page, pageJson, await renderPage(json, pageJson));
  }
  const published = pages.map(
    (page) =>
      new LazyFile(
        fileOf(site, page),
        () => Buffer.concat(partsOf(page)),
        () => frameOf(page).headers,
        {
          render: renderPage && page.subject ? (isAside) => render(page, isAside) : undefined,
          isBulk: Boolean(page.subject),
          isLanguageRoot: page.kind === "boot",
        },
      ),
  );
  const resume = site.hasFlawedPdf && pages.find(({ kind }) => kind === "resume");
  if (!resume) return published;
  const { data, css: own } = dataOf(resume);
  const textCss =
    css.head + (css.edition ?? "") + own + css.fontsFor(rendered.get(resume)?.pixelText);
  return [...published, resumeTextPage(site, data, textCss)];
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
    aside: tools.aside,
    editions: urls.length > 0 ? Object.fromEntries(urls) : undefined,
    insightScript: sites[0]?.insights && (await assets.readStandalone("insights", "main.js")),
  };
  return rendered.flatMap((edition) => [...edition.dataFiles, ...pageFilesOf(edition, shared)]);
}
