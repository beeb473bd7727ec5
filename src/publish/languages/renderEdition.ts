import type { Page } from "../../model/pages/page";
import type { EditionData } from "../../model/pages/pageData";
import { shellOf } from "../../model/site/shell";
import { loadChunks, renderApp } from "../../web/site/render";
import { treeDataOf } from "../desktop/treeData";
import { pixelTextOf } from "../fonts/pixelText";
import { shortHash } from "../output/mediaFiles";
import type { PackageAssets } from "../packageAssets";
import { addChunks, chunkTableOf } from "../pages/chunks";
import { chunksOfPages } from "../pages/pageChunks";
import { dataFilesOf, pageDataOf, withRoomInline } from "../pages/pageData";
import { addSiteCss, timeTextOf } from "../pages/siteCss";
import type { Tools } from "../tools";
import type { PreparedEdition } from "./edition";

export type RenderedEdition = Awaited<ReturnType<typeof renderEdition>>;

/** Adds an edition's scripts and fonts. The fonts depend on the top pages, so those are rendered. */
export async function renderEdition(edition: PreparedEdition, assets: PackageAssets, tools: Tools) {
  const { site, pages, files } = edition;
  const shell = shellOf(site, pages);
  const chunks = addChunks(edition, shell, assets);
  await loadChunks(chunksOfPages(pages, shell));
  const { dataUrl, dataFiles, letters } = dataFilesOf(
    edition,
    shell,
    chunks,
    treeDataOf(site, files),
    tools,
  );

  function dataOf(page: Page) {
    const { data, css } = pageDataOf(page, { shell, resume: site.resume, dataUrl }, chunks);
    return { data, css: page.kind === "main" ? withRoomInline(css, edition) : css };
  }
  const topPages = pages.filter(({ subject }) => !subject);
  const rendered = new Map(
    (tools.isQuick ? [] : topPages).map((page) => {
      const { data, css } = dataOf(page);
      const app = renderApp(data);
      return [page, { data, css, app, pixelText: pixelTextOf(app.markup, css) }];
    }),
  );
  // Subpages are rendered later, so add their only pixel-font text, list headings, to the subset.
  const headings = pages.flatMap(({ content }) => ("heading" in content ? content.heading : []));
  const roomText = site.resume.room ? [site.resume.room.speech, timeTextOf(site)] : [];
  const words = chunks.chunks.map((chunk) => chunk.words);
  const unrendered = tools.isQuick ? [site.resume, topPages] : [];
  const laterText = JSON.stringify([shell, words, headings, ...roomText, ...unrendered]);
  const pixelTexts = [...rendered.values()].map(({ pixelText }) => pixelText);
  const [first] = rendered.values();
  const firstPage = first ? first.app.markup + JSON.stringify(first.data.words) : "";
  const css = await addSiteCss(
    edition,
    { rendered: pixelTexts, laterText, firstPage, letters },
    assets,
    tools,
  );

  function addEditionData(own: string): string {
    const data: EditionData = {
      shell,
      chunks: chunkTableOf(chunks, []),
      words: chunks.entry.words,
      dataUrl,
      css: own,
    };
    const json = JSON.stringify(data);
    const path = `static/data/edition-${shortHash(json)}.json`;
    files.set(path, Buffer.from(json));
    return `${site.base}/${path}`;
  }
  const editionUrl = css.edition === undefined ? undefined : addEditionData(css.edition);
  return { ...edition, chunks, editionUrl, dataFiles, dataOf, rendered, css };
}
