import type { Page } from "../../model/pages/page";
import type { PageData } from "../../model/pages/pageData";
import { loadChunks, renderApp } from "../../web/site/render";
import { chunksOfBothLayouts } from "./pageChunks";

/** Pages of one kind follow each other, and share all their data but `page`. */
let last: { json: string; frame: Omit<PageData, "page"> } | undefined;

/** Renders a page from the JSON that it carries, as the browser will. */
export async function renderFromJson(frameJson: string, pageJson: string) {
  if (last?.json !== frameJson) last = { json: frameJson, frame: JSON.parse(frameJson) };
  const { frame } = last;
  const page: Page = JSON.parse(pageJson);
  await loadChunks(chunksOfBothLayouts(page, frame.shell));
  const { markup, preloads } = renderApp({ ...frame, page });
  return { markup: new TextEncoder().encode(markup), preloads };
}
