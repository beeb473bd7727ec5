import { editionUrl, inEdition } from "../../model/i18n/languages";
import { memoizeText } from "../../model/memoize";
import { describeSite } from "../../model/pages/descriptions";
import { CARD_SIZE } from "../../model/pages/linkPreview";
import type { Page } from "../../model/pages/page";
import { absoluteUrl } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import { escapeHtml, jsonForScript } from "../../model/text/escape";

/** Absolute when the site has a `url`, else root-relative. */
export function siteUrlOf({ url, base, prefix }: Site, path: string): string {
  if (!path.startsWith("/")) return path;
  return url ? absoluteUrl(url, inEdition(prefix, path)) : base + inEdition(prefix, path);
}

/** Like `siteUrlOf`, but in the form that the site's host serves without a redirect. */
export function pageUrlOf(site: Site, path: string): string {
  const url = editionUrl(site);
  return url ? absoluteUrl(url, path, site.hasTrailingSlash) : siteUrlOf(site, path);
}

/** The page's URL in each language that has it, including its own. */
function alternatesOf(site: Site, page: Page): [hreflang: string, url: string][] {
  const languages = site.languages?.filter(({ tag }) => !page.nearest?.[tag]) ?? [];
  const [first, second] = languages;
  if (!first || !second || page.kind === "notFound") return [];
  return [...languages, { ...first, tag: "x-default" }].map(({ tag, prefix }) => [
    tag,
    pageUrlOf({ ...site, prefix }, page.path),
  ]);
}

/** Open Graph wants a region too, as in ko_KR. */
const localeOf = memoizeText((tag) => {
  const { language, region } = new Intl.Locale(tag).maximize();
  return [language, region].filter(Boolean).join("_");
});

function person(site: Site, page: Page): object {
  const { name, label, photo, profiles } = site.owner;
  // A subpage, such as a post, names the owner but omits the description and skills.
  const isAboutOwner = isIndexed(page) && !page.subject;
  const groups = isAboutOwner ? site.resume.skills : [];
  const skills = groups.filter(({ topic }) => topic === "skills").flatMap(({ tags }) => tags);
  return {
    "@context": "https://schema.org",
    "@type": "Person",
    name,
    jobTitle: label,
    description: isAboutOwner ? describeSite(site) : undefined,
    url: site.url,
    image: photo && siteUrlOf(site, photo),
    sameAs: profiles.length > 0 ? profiles.map(({ url }) => url) : undefined,
    knowsAbout: skills.length > 0 ? skills : undefined,
  };
}

/** Error and app pages are not indexed: without JavaScript, an app's page has only its name. */
function isIndexed({ kind }: Page): boolean {
  return !["bluescreen", "notFound", "app", "welcome"].includes(kind);
}

export function bylineOf({ owner }: Site): string {
  return [owner.name, owner.label].filter(Boolean).join(" – ");
}

/** The link preview's title: the page's subject or tab, if any, and then the owner's byline. */
function previewTitle(site: Site, page: Page): string {
  const label = page.kind === "app" ? site.words[`${page.content.program}App`] : page.tabLabel;
  const { kind, subject = label } = page;
  const byline = bylineOf(site);
  return subject && kind !== "main" ? `${subject} · ${byline}` : byline;
}

/** What search engines and link previews read. */
export function metadataTags(site: Site, page: Page, cardPath: string): string {
  const title = previewTitle(site, page);
  const { description } = page;
  const canonical = site.url && page.kind !== "notFound" ? pageUrlOf(site, page.path) : undefined;
  const meta = {
    description,
    robots: isIndexed(page) ? undefined : "noindex",
    "twitter:card": "summary_large_image",
    "og:type": page.kind === "post" && !page.content.listTitle ? "article" : "website",
    "og:title": title,
    "og:description": description,
    "og:url": canonical,
    "og:locale": site.languages && localeOf(site.language),
    "og:image": siteUrlOf(site, cardPath),
    "og:image:width": `${CARD_SIZE.width}`,
    "og:image:height": `${CARD_SIZE.height}`,
    "og:image:alt": title,
  };
  return [
    ...Object.entries(meta).flatMap(([key, content]) =>
      content
        ? `<meta ${key.startsWith("og:") ? "property" : "name"}="${key}" content="${escapeHtml(content)}">`
        : [],
    ),
    ...(canonical ? [`<link rel="canonical" href="${escapeHtml(canonical)}">`] : []),
    ...alternatesOf(site, page).map(
      ([tag, url]) => `<link rel="alternate" hreflang="${tag}" href="${escapeHtml(url)}">`,
    ),
    `<script type="application/ld+json">${jsonForScript(person(site, page))}</script>`,
  ].join("\n");
}

/** The sitemap needs absolute URLs, and robots.txt is read only at the root of a host. */
export function crawlerFiles(
  editions: { site: Site; pages: Page[] }[],
): [path: string, text: string][] {
  const site = editions[0]?.site;
  if (!site?.url) return [];
  const urls = editions
    .flatMap(({ site, pages }) => pages.filter(isIndexed).map(({ path }) => pageUrlOf(site, path)))
    .map((url) => `<url><loc>${escapeHtml(url)}</loc></url>\n`);
  const sitemap = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${urls.join("")}</urlset>
`;
  const robots = `User-agent: *\nAllow: /\nSitemap: ${site.url}sitemap.xml\n`;
  return site.base
    ? [["sitemap.xml", sitemap]]
    : [
        ["sitemap.xml", sitemap],
        ["robots.txt", robots],
      ];
}
