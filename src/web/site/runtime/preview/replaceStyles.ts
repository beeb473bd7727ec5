import type { ChunkResources, PageData } from "../../../../model/pages/pageData";

const INLINE_CSS = /(?<=<style[^>]*>).*?(?=<\/style>)/gs;
const OWN_CSS = /<link rel="stylesheet" href="(.*?)">/;

/** By their text. A sheet that is kept does not load its fonts again, which would make text blink. */
let sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  // A constructed sheet, because a style element would need its hash in the CSP.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Replaces the document's CSS with that of a fresh page, and of the other chunks that are loaded. */
export function replaceStyles(
  html: string,
  data: PageData,
  fresh: PageData,
  resources: ChunkResources[],
): void {
  const ofChunks = new Map(resources.flatMap(({ styles }) => Object.entries(styles)));
  for (const name of fresh.styles) ofChunks.delete(name);
  data.styles.splice(0, Infinity, ...fresh.styles, ...ofChunks.keys());

  const texts = [...(html.match(INLINE_CSS) ?? []), ...ofChunks.values()];
  sheets = new Map(texts.map((css) => [css, sheets.get(css) ?? sheetOf(css)]));
  const [old, wanted] = [document.adoptedStyleSheets, [...sheets.values()]];
  // Even the same sheets would restyle the whole page.
  if (old.length !== wanted.length || wanted.some((sheet, index) => sheet !== old[index]))
    document.adoptedStyleSheets = wanted;
  for (const element of document.querySelectorAll(":is(head, body) > style")) element.remove();

  const [link, href] = [document.querySelector("link[rel=stylesheet]"), OWN_CSS.exec(html)?.[1]];
  if (href && link?.getAttribute("href") !== href) link?.setAttribute("href", href);
}
