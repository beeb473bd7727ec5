import type { Page } from "../../model/pages/page";
import type { EditionData } from "../../model/pages/pageData";
import { shellOf } from "../../model/site/shell";
import { loadChunks, renderApp } from "../../web/site/render";
import { treeDataOf } from "../desktop/treeData";
import { pixelTextOf } from "../fonts/pixelText";
import { shortHash } from "../output/mediaFiles";
import type { PackageAssets } from "../packageAssets";
import { addChunks, chunkTableOf } from "../pages/chunks";
import { chunksOfBothLayouts } from "../pages/pageChunks";
import { dataFilesOf, pageDataOf, withRoomInline } from "../pages/pageData";
import { addSiteCss, timeTextOf } from "../pages/siteCss";
import type { Tools } from "../tools";
import type { PreparedEdition } from "./edition";

export type RenderedEdition = Awaited<ReturnType<typeof renderEdition>>;

/** Renders every page but the tabs' subpages, and adds the scripts and fonts that they need. */
export async function renderEdition(edition: PreparedEdition, assets: PackageAssets, tools: Tools) {
  const { site, pages, files } = edition;
  const shell = shellOf(site, pages);
  const chunks = addChunks(edition, shell, assets);
  await loadChunks(pages.flatMap((page) => chunksOfBothLayouts(page, shell)));
  const { dataUrl, dataFiles, letters } = dataFilesOf(
    edition,
    shell,
    chunks,
    treeDataOf(site, files),
  );

  const dataOf = (page: Page) => pageDataOf(page, { shell, resume: site.resume, dataUrl }, chunks);
  const rendered = new Map(
    pages
      .filter(({ subject }) => !subject)
      .map((page) => {
        const { data, css: linked } = dataOf(page);
        const css = page.kind === "main" ? withRoomInline(linked, edition) : linked;
        const app = renderApp(data);
        return [
          page,
          {
            data,
            css,
            app,
            pixelText: tools.cached(`pixel text ${shortHash(app.markup + css)}`, () =>
              pixelTextOf(app.markup, css),
            ),
          },
        ];
      }),
  );
  // Subpages are rendered later, so add their only pixel-font text, list headings, to the subset.
  const headings = pages.flatMap(({ content }) => ("heading" in content ? content.heading : []));
  const roomText = site.resume.room ? [site.resume.room.speech, timeTextOf(site)] : [];
  const words = chunks.chunks.map((chunk) => chunk.words);
  const laterText = JSON.stringify([shell, words, headings, ...roomText]);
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
