import { chunkOf } from "../../model/desktop/desktop";
import type { Page } from "../../model/pages/page";
import type { Shell } from "../../model/site/shell";
import { type ChunkName, featuresOf, type Layout, screensOf } from "../../web/site/render";

export function chunksOf(page: Page, layout: Layout, shell: Shell): ChunkName[] {
  const program = page.kind === "app" ? [chunkOf(page.content.program)] : [];
  const editions = shell.languages ? (["editions"] as const) : [];
  return [
    ...screensOf(page, layout, shell),
    ...featuresOf(page, layout, shell),
    ...program,
    ...editions,
  ];
}

export function chunksOfBothLayouts(page: Page, shell: Shell): ChunkName[] {
  return [...chunksOf(page, "desktop", shell), ...chunksOf(page, "mobile", shell)];
}

/** Pages with the same key have the same chunks, and so the same CSS and UI strings. */
export const likenessOf = (page: Page) =>
  page.subject ? `${page.kind} ${page.embeds?.toSorted()}` : page.path;

/** The chunks that any of these pages renders. */
export function chunksOfPages(pages: Page[], shell: Shell): ChunkName[] {
  const distinct = new Map(pages.map((page) => [likenessOf(page), page]));
  return [...distinct.values()].flatMap((page) => chunksOfBothLayouts(page, shell));
}
