import { describeSite } from "../model/descriptions";
import { escapeHtml, jsonForScript } from "../model/escape";
import { CARD_SIZE } from "../model/linkPreview";
import type { Page } from "../model/pages";
import { publicAddress } from "../model/routes";
import type { Site } from "../model/site";

/** Absolute when the site has a `url`. Without one, the best there is starts at the root. */
export function addressOf({ url, base }: Site, path: string): string {
  if (!path.startsWith("/")) return path;
  return url ? publicAddress(url, path) : base + path;
}

function canonicalOf({ url, hasTrailingSlash }: Site, { path }: Page): string | undefined {
  return url && publicAddress(url, path, hasTrailingSlash);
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
    image: photo && addressOf(site, photo),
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
    "og:image": addressOf(site, cardPath),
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
    `<script type="application/ld+json">${jsonForScript(person(site, page))}</script>`,
  ].join("\n");
}

/** The sitemap needs absolute addresses, and robots.txt is read only at the root of a host. */
export function crawlerFiles(site: Site, pages: Page[]): [path: string, text: string][] {
  if (!site.url) return [];
  const urls = pages
    .filter(isIndexed)
    .flatMap((page) => canonicalOf(site, page) ?? [])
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
