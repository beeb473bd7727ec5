import type { PublishedFile } from "../model/files";
import { type ChunkResources, DATA_FILES, type PageData } from "../model/pageData";
import type { Page } from "../model/pages";
import type { Shell } from "../model/shell";
import type { Site } from "../model/site";
import { hasMobilePage } from "../web/render";
import { chunksOfBothLayouts, type PublishedChunks } from "./chunks";
import { headersFor } from "./headers";
import { shortHash } from "./mediaFiles";

/**
 * The files that a move within the site fetches, and their folder's address. A new build has a new
 * folder, so a page of the old one can never mix the two.
 */
export function dataFilesOf(
  { base, resume }: Site,
  shell: Shell,
  pages: Page[],
  chunks: PublishedChunks,
): { dataUrl: string; dataFiles: PublishedFile[]; json: string } {
  const texts = pages.map((page) => JSON.stringify(page));
  const json = JSON.stringify([shell, resume]) + texts.join("");
  const folder = `static/data/${shortHash(JSON.stringify(chunks) + json)}/`;
  const fileOf = (name: string, text = "", isBulk = false): PublishedFile => ({
    path: folder + decodeURIComponent(name),
    get bytes() {
      return Buffer.from(text);
    },
    headers: headersFor(folder + name),
    isBulk,
  });
  const dataFiles = [
    fileOf(DATA_FILES.resume, JSON.stringify(resume)),
    ...pages.flatMap(({ kind, path, subject }, index) =>
      kind === "notFound" ? [] : fileOf(DATA_FILES.page(path), texts[index], subject !== undefined),
    ),
  ];
  return { dataUrl: `${base}/${folder}`, dataFiles, json };
}

/** A page's data block, and its CSS: those of the chunks that it renders, in either layout. */
export function pageDataOf(
  page: Page,
  { shell, resume, dataUrl }: Pick<PageData, "shell" | "resume" | "dataUrl">,
  { entry, chunks }: PublishedChunks,
): { data: PageData; css: string } {
  const names = chunksOfBothLayouts(page, shell);
  const rendered = [entry, ...chunks.filter(({ name }) => names.includes(name))];
  const merged = <Key extends keyof ChunkResources>(key: Key): ChunkResources[Key] =>
    Object.assign({}, ...rendered.map((chunk) => chunk[key]));
  const styles = merged("styles");
  const table = chunks.map(({ name, number, url, resourcesUrl }) => [
    name,
    { number, url, resourcesUrl: names.includes(name) ? undefined : resourcesUrl },
  ]);
  return {
    css: Object.values(styles).join(""),
    data: {
      shell,
      page,
      resume: hasMobilePage(page) ? resume : undefined,
      chunks: Object.fromEntries(table),
      styles: Object.keys(styles),
      words: merged("words"),
      dataUrl,
    },
  };
}
