import { editionUrl, inEdition } from "../../model/i18n/languages";
import { describeSite } from "../../model/pages/descriptions";
import { CARD_SIZE } from "../../model/pages/linkPreview";
import type { Page } from "../../model/pages/page";
import { absoluteUrl } from "../../model/pages/routes";
import type { Site } from "../../model/site/site";
import { escapeHtml, jsonForScript } from "../../model/text/escape";

/** Absolute when the site has a `url`. Without one, the best there is starts at the root. */
export function siteUrlOf({ url, base, prefix }: Site, path: string): string {
  if (!path.startsWith("/")) return path;
  return url ? absoluteUrl(url, inEdition(prefix, path)) : base + inEdition(prefix, path);
}

/** As `addressOf`, in the form that the site's host serves without a redirect. */
export function pageUrlOf(site: Site, path: string): string {
  const url = editionUrl(site);
  return url ? absoluteUrl(url, path, site.hasTrailingSlash) : siteUrlOf(site, path);
}

function canonicalOf(site: Site, { path }: Page): string | undefined {
  return site.url && pageUrlOf(site, path);
}

/** The same page in each language that has it, this one's own included. */
function alternatesOf(site: Site, page: Page): [hreflang: string, address: string][] {
  const languages = site.languages?.filter(({ tag }) => !page.nearest?.[tag]) ?? [];
  const [first, second] = languages;
  if (!first || !second || page.kind === "notFound") return [];
  return [...languages, { ...first, tag: "x-default" }].map(({ tag, prefix }) => [
    tag,
    pageUrlOf({ ...site, prefix }, page.path),
  ]);
}

/** Open Graph wants a region too, as in ko_KR. */
function localeOf(tag: string): string {
  const { language, region } = new Intl.Locale(tag).maximize();
  return [language, region].filter(Boolean).join("_");
}

function person(site: Site, page: Page): object {
  const { name, label, photo, profiles } = site.owner;
  // A post or a picture says whose it is, and no more.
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

/** Without script, an app's page has no more than its name. */
function isIndexed({ kind }: Page): boolean {
  return !["bluescreen", "notFound", "app", "welcome"].includes(kind);
}

export function bylineOf({ owner }: Site): string {
  return [owner.name, owner.label].filter(Boolean).join(" – ");
}

/** A shared link says whose it is, after its subject or its tab's name where it has one. */
function previewTitle(site: Site, page: Page): string {
  const label = page.kind === "app" ? site.words[`${page.content.program}App`] : page.tabLabel;
  const { kind, subject = label } = page;
  const whose = bylineOf(site);
  return subject && kind !== "main" ? `${subject} · ${whose}` : whose;
}

/** What search engines and link previews read. */
export function metadataTags(site: Site, page: Page, cardPath: string): string {
  const title = previewTitle(site, page);
  const { description } = page;
  const canonical = page.kind === "notFound" ? undefined : canonicalOf(site, page);
  const meta = {
    description,
    robots: isIndexed(page) ? undefined : "noindex",
    "twitter:card": "summary_large_image",
    "og:type": page.kind === "post" ? "article" : "website",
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
      ([tag, address]) => `<link rel="alternate" hreflang="${tag}" href="${escapeHtml(address)}">`,
    ),
    `<script type="application/ld+json">${jsonForScript(person(site, page))}</script>`,
  ].join("\n");
}

/** The sitemap needs absolute addresses, and robots.txt is read only at the root of a host. */
export function crawlerFiles(
  editions: { site: Site; pages: Page[] }[],
): [path: string, text: string][] {
  const site = editions[0]?.site;
  if (!site?.url) return [];
  const urls = editions
    .flatMap(({ site, pages }) => pages.filter(isIndexed).map(({ path }) => pageUrlOf(site, path)))
    .map((address) => `<url><loc>${escapeHtml(address)}</loc></url>\n`);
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
