import { type ChunkResources, DATA_FILES, type PageData } from "../model/pageData";
import type { Page } from "../model/pages";
import type { Shell } from "../model/shell";
import type { Site } from "../model/site";
import { hasMobilePage } from "../web/render";
import { chunksOfBothLayouts, type PublishedChunks } from "./chunks";
import { type FileMap, shortHash } from "./mediaFiles";

/**
 * Adds the files that a move within the site fetches, and returns their folder's address. A new
 * build has a new folder, so a page of the old one can never mix the two.
 */
export function addDataFiles(
  { base, resume }: Site,
  shell: Shell,
  pages: Page[],
  chunks: PublishedChunks,
  files: FileMap,
): string {
  const folder = `static/data/${shortHash(JSON.stringify([shell, pages, resume, chunks]))}/`;
  const add = (name: string, data: object) =>
    files.set(folder + name, Buffer.from(JSON.stringify(data)));
  add(DATA_FILES.resume, resume);
  for (const page of pages) if (page.kind !== "notFound") add(DATA_FILES.page(page.path), page);
  return `${base}/${folder}`;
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
