import { NOT_FOUND_FILE, type PublishedFile } from "../../model/build/files";
import type { Page, PageKind } from "../../model/pages/page";
import { PATHS } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import { renderApp } from "../../web/site/render";
import type { PreparedEdition } from "../languages/edition";
import { type RenderedEdition, renderEdition } from "../languages/renderEdition";
import type { PackageAssets } from "../packageAssets";
import type { Tools } from "../tools";
import { admittingAll, pageCsp } from "./csp";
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
  const admitted = admittingAll(site, sites);

  // The pages of one kind share their styles, and so their policy.
  const looks = new Map<Page | PageKind, { styles: PageStyles; policy: string }>();
  function lookOf(page: Page) {
    const known = rendered.get(page);
    const key = known ? page : page.kind;
    let look = looks.get(key);
    if (!look) {
      const [head, fonts] = [
        css.head + (known ?? dataOf(page)).css,
        css.fontsFor(known?.pixelText),
      ];
      const styles = { head: Buffer.from(head), edition: css.edition, fonts: Buffer.from(fonts) };
      const inline = [head, css.edition, fonts].filter((one) => one !== undefined);
      look = { styles, policy: pageCsp(admitted, inline, insightScript) };
      looks.set(key, look);
    }
    return look;
  }

  const published = pages.map((page): PublishedFile => {
    const [path, look] = [fileOf(site, page), lookOf(page)];
    return {
      path,
      get bytes() {
        const { data } = rendered.get(page) ?? dataOf(page);
        const markup = rendered.get(page)?.markup ?? renderApp(data);
        return pageHtml({
          site,
          data: { ...data, editions },
          markup,
          ...look,
          pictures,
          chunks,
          hasFeed,
          insightScript,
        });
      },
      headers: headersFor(path, look.policy),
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
 * Returns each page's HTML and data, and adds what the pages refer to, to its edition's files. A page
 * under a tab is rendered when its bytes are read, so that `hompy dev` renders only the one on show.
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
