import { createHash } from "node:crypto";
import { PROVIDERS } from "../../model/music/providers";
import { originsServing } from "../../model/pages/redirects";
import type { AllowedOrigin, Site } from "../../model/site/site";

function externalUrls(...urls: (string | undefined)[]): URL[] {
  return urls.flatMap((url) => URL.parse(url ?? "") ?? []);
}

/** Above this, the CSP allows whole schemes: proxies reject headers over a few kilobytes. */
const MAX_ORIGINS = 40;

function contentOrigins({ origins: allowed = [] }: Site, directive: AllowedOrigin[0]): string[] {
  const urls = externalUrls(
    ...allowed.flatMap(([name, origin]) => (name === directive ? origin : [])),
  );
  const origins = [...new Set(urls.flatMap(originsServing))];
  return origins.length > MAX_ORIGINS
    ? [...new Set(urls.map(({ protocol }) => protocol))]
    : origins;
}

/** The CSP source that allows one inline script or style element. */
export function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Switching language does not reload the page, so its CSP must allow every edition's media. */
export function withAllEditionsMedia(site: Site, editions: Site[]): Site {
  const others = editions.filter((one) => one !== site);
  return {
    ...site,
    songs: [...site.songs, ...others.flatMap(({ songs }) => songs)],
    origins: [
      ...[site, ...others].flatMap(({ origins = [] }) => origins),
      ...others.map(({ owner }): AllowedOrigin => ["img-src", owner.photo ?? ""]),
    ],
  };
}

/** The pages' CSP. It allows an external origin only if the owner's content needs it. */
export function pageCsp(site: Site, inlineStyles: string[], inlineScript?: string): string {
  const firestore = typeof site.counter === "object" ? site.counter : undefined;
  const songFiles = site.songs.flatMap(({ source, url }) => (source === "file" ? url : []));
  const providers = site.songs.flatMap(({ source }) =>
    source === "file" ? [] : PROVIDERS[source],
  );
  const players = [
    ...providers
      .flatMap(({ domains }) => domains)
      .flatMap((domain) => [`https://${domain}`, `https://*.${domain}`]),
    ...(site.musicOrigins ?? []),
  ];
  const mediaOrigins = (...urls: (string | undefined)[]) => [
    ...externalUrls(...urls).flatMap(originsServing),
    ...(site.mediaOrigins ?? []),
  ];
  const isDrawnInPage = providers.some(({ drawsInPage }) => drawsInPage);
  // These players stream media through blob URLs, and start their workers from blob URLs.
  const blobs = isDrawnInPage ? ["blob:"] : [];

  const directives = {
    "default-src": ["'none'"],
    "script-src": [
      "'self'",
      ...(inlineScript ? [hashSource(inlineScript)] : []),
      ...players,
      ...providers.flatMap((one) => one.scriptFolder ?? []),
    ],
    // Browsers ignore 'unsafe-inline' if the directive also has a hash.
    "style-src": [
      ...(isDrawnInPage ? ["'unsafe-inline'"] : inlineStyles.map(hashSource)),
      ...(site.css ? ["'self'"] : []),
      ...contentOrigins(site, "style-src"),
      ...players,
    ],
    "img-src": [
      "'self'",
      "data:",
      ...mediaOrigins(site.owner.photo, site.wallpaper),
      ...contentOrigins(site, "img-src"),
      ...players,
      ...blobs,
    ],
    "font-src": ["'self'", "data:", ...contentOrigins(site, "font-src"), ...players],
    "media-src": [
      "'self'",
      ...mediaOrigins(...songFiles),
      ...contentOrigins(site, "media-src"),
      ...players,
      ...blobs,
      ...(isDrawnInPage ? ["data:"] : []),
    ],
    "connect-src": [
      "'self'",
      ...externalUrls(firestore?.endpoint, firestore?.geoUrl).map(({ origin }) => origin),
      ...players,
    ],
    "frame-src": ["'self'", ...contentOrigins(site, "frame-src"), ...players],
    "worker-src": blobs,
    "base-uri": ["'none'"],
    "form-action": ["'none'"],
  };
  return Object.entries(directives)
    .filter(([, sources]) => sources.length > 0)
    .map(([name, sources]) => `${name} ${[...new Set(sources)].join(" ")}`)
    .join("; ");
}
