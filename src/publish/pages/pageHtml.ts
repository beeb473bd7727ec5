import { DATA_ID, DESKTOP_QUERY, MOBILE_QUERY, ROOT_ID } from "../../model/constants";
import { inEdition } from "../../model/i18n/languages";
import type { PageData } from "../../model/pages/pageData";
import { PATHS } from "../../model/pages/routes";
import type { Preload } from "../../model/site/picture";
import type { Site } from "../../model/site/site";
import { escapeHtml, jsonForScript } from "../../model/text/escape";
import { ART, hasMobilePage, type Layout, type RenderedApp } from "../../web/site/render";
import type { SharePictures } from "../seo/linkPreview/sharePictures";
import { metadataTags } from "../seo/metadata";
import { chunksOf, entryAnd, type PublishedChunks } from "./chunks";

/** `fonts` follows the markup, so that on a slow network the text is laid out while it arrives. */
export interface PageStyles {
  head: Uint8Array;
  edition?: string;
  fonts: Uint8Array;
}

interface PageParts {
  site: Site;
  data: PageData;
  app: RenderedApp;
  styles: PageStyles;
  pictures: SharePictures;
  /** Sent as a header, and repeated in a meta tag for file hosts that set no headers. */
  csp: string;
  chunks: PublishedChunks;
  hasFeed: boolean;
  insightScript?: string;
}

const MEDIA = { desktop: DESKTOP_QUERY, mobile: MOBILE_QUERY, both: undefined };

function preloadTag({ url, inView, sources }: Preload): string {
  const { srcSet: imagesrcset, sizes: imagesizes, type } = sources ?? {};
  const given = {
    href: sources ? undefined : url,
    imagesrcset,
    imagesizes,
    type,
    media: MEDIA[inView],
  };
  const attributes = Object.entries(given).map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value)}"` : "",
  );
  return `\n<link rel="preload" as="image" fetchpriority="high"${attributes.join("")}>`;
}

/**
 * These come last, so that on a slow network they do not hold up the page and its pictures. The
 * media queries let a browser preload only its own layout's scripts.
 */
function modulePreloadTags({ page, shell }: PageData, chunks: PublishedChunks): string {
  const urlsFor = (layout: Layout) => {
    const used = entryAnd(chunksOf(page, layout, shell), chunks);
    return used.flatMap(({ url, imports = [] }) => [url, ...imports]);
  };
  const [desktop, mobile] = [urlsFor("desktop"), urlsFor("mobile")];
  const tags = [...new Set([...desktop, ...mobile])].map((url) => {
    if (url === chunks.entry.url) return "";
    const query = !mobile.includes(url) ? DESKTOP_QUERY : !desktop.includes(url) && MOBILE_QUERY;
    const media = query ? ` media="${query}"` : "";
    return `<link rel="modulepreload" href="${escapeHtml(url)}"${media}>`;
  });
  return tags.join("");
}

/** Blocks rendering until the visitor's layout is fully parsed, to avoid layout shift. */
function expectTags({ page }: PageData): string {
  const tag = (id: string, media: string) =>
    `<link rel="expect" href="#${id}" blocking="render" media="${media}">`;
  if (!hasMobilePage(page)) return tag(ROOT_ID, "all");
  return tag("desktop", DESKTOP_QUERY) + tag("mobile", MOBILE_QUERY);
}

/** A template tag that joins bytes. Joining strings would copy each page whole, in UTF-16. */
function bytes(texts: TemplateStringsArray, ...values: (string | Uint8Array)[]): Uint8Array {
  const parts = texts.flatMap((text, index) => [text, values[index] ?? ""]);
  return Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part)));
}

export function pageHtml(parts: PageParts): Uint8Array {
  const { site, data, app, styles, pictures, csp, chunks } = parts;
  const { page } = data;
  const feed = `\n<link rel="alternate" type="application/atom+xml" href="${site.base + inEdition(site.prefix, PATHS.feed)}" title="${escapeHtml(site.words.diary)}">`;
  const prefixes = site.languages?.map(({ prefix }) => prefix).join(" ") ?? "";
  const insights = parts.insightScript
    ? `\n<script data-base="${site.base}" data-prefixes="${prefixes}">${parts.insightScript}</script>`
    : "";
  const edition =
    styles.edition === undefined ? "" : `<style data-edition>${styles.edition}</style>`;
  const ownCss = site.css
    ? `<link rel="stylesheet" href="${escapeHtml(site.base + site.css)}">`
    : "";
  return bytes`<!doctype html>
<html lang="${escapeHtml(page.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta http-equiv="Content-Security-Policy" content="${escapeHtml(csp)}">${app.preloads.map(preloadTag).join("")}${insights}
<title>${escapeHtml(page.title)}</title>
${metadataTags(site, page, pictures.pageCards.get(page.path) ?? pictures.card)}${parts.hasFeed ? feed : ""}
<meta name="theme-color" content="#245ddb">
<link rel="icon" href="${escapeHtml(site.base + ART.favicon)}" type="image/svg+xml">
<link rel="apple-touch-icon" href="${escapeHtml(site.base + pictures.touchIcon)}">
${expectTags(data)}
<style>${styles.head}</style>${edition}${ownCss}
<script type="module" src="${escapeHtml(chunks.entry.url)}"></script>
</head>
<body>
<div id="${ROOT_ID}">${app.markup}</div>
<style>${styles.fonts}</style>
<script type="application/json" id="${DATA_ID}">${jsonForScript(data)}</script>
${modulePreloadTags(data, chunks)}
</body>
</html>
`;
}
