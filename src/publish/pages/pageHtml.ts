import { DATA_ID, DESKTOP_QUERY, MOBILE_QUERY, ROOT_ID } from "../../model/constants";
import { inEdition } from "../../model/i18n/languages";
import type { Page } from "../../model/pages/page";
import type { PageData } from "../../model/pages/pageData";
import { PATHS } from "../../model/pages/routes";
import type { Preload } from "../../model/site/picture";
import type { Site } from "../../model/site/site";
import { escapeHtml } from "../../model/text/escape";
import { ART, hasMobilePage, type Layout } from "../../web/site/render";
import type { SharePictures } from "../seo/linkPreview/sharePictures";
import { metadataTags } from "../seo/metadata";
import { entryAnd, type PublishedChunks } from "./chunks";
import { chunksOf } from "./pageChunks";

/** `fonts` follows the markup, so that on a slow network the text is laid out while it arrives. */
interface PageStyles {
  head: string;
  edition?: string;
  fonts: string;
}

interface PageParts {
  site: Site;
  /** Of any page that has this template. */
  data: PageData;
  /** `data` without its `page`. */
  json: string;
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

type App = { markup: string | Uint8Array; preloads: Preload[] };

/** Returns a function that makes a page's HTML, in parts. What pages share is encoded once, being most of it. */
export function pageTemplate(parts: PageParts) {
  const { site, data, json, styles, pictures, csp, chunks } = parts;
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
  const beforeMarkup = Buffer.from(`${parts.hasFeed ? feed : ""}
<meta name="theme-color" content="#245ddb">
<link rel="icon" href="${escapeHtml(site.base + ART.favicon)}" type="image/svg+xml">
<link rel="apple-touch-icon" href="${escapeHtml(site.base + pictures.touchIcon)}">
${expectTags(data)}
<style>${styles.head}</style>${edition}${ownCss}
<script type="module" src="${escapeHtml(chunks.entry.url)}"></script>
</head>
<body>
<div id="${ROOT_ID}">`);
  const beforePage = Buffer.from(`</div>
<style>${styles.fonts}</style>
<script type="application/json" id="${DATA_ID}">${json.slice(0, -1)},"page":`);
  const end = Buffer.from(`}</script>
${modulePreloadTags(data, chunks)}
</body>
</html>
`);
  const policy = escapeHtml(csp);

  return (page: Page, pageJson: string, { markup, preloads }: App): Uint8Array[] => {
    const start = `<!doctype html>
<html lang="${escapeHtml(page.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta http-equiv="Content-Security-Policy" content="${policy}">${preloads.map(preloadTag).join("")}${insights}
<title>${escapeHtml(page.title)}</title>
${metadataTags(site, page, pictures.pageCards.get(page.path) ?? pictures.card ?? pictures.touchIcon)}`;
    const pieces = [start, beforeMarkup, markup, beforePage, pageJson, end];
    return pieces.map((one) => (typeof one === "string" ? Buffer.from(one) : one));
  };
}
