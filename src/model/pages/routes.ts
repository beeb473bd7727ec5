export const PATHS = {
  boot: "/",
  home: "/home",
  portfolio: "/portfolio",
  bluescreen: "/bluescreen",
  notFound: "/404.html",
  resumePdf: "/resume.pdf",
  /** Published only when `Site.hasFlawedPdf` is set. */
  resumeText: "/resume.html",
  feed: "/feed.xml",
  visits: "/api/visits",
} as const;

export const TAB_NAMES = [
  ...["main", "profile", "project", "resume", "diary", "album", "friends", "guestbook"],
] as const;
export type TabName = (typeof TAB_NAMES)[number];

export function tabPath(name: string): string {
  return name === "main" ? PATHS.portfolio : `${PATHS.portfolio}/${name}`;
}

/** File servers answer "/home", "/home/" and "/home/index.html" with one page. */
export function canonicalPath(path: string): string {
  return path.replace(/\/(index\.html)?$/, "") || "/";
}

/** Percent-encodes a path as a browser does. */
export function encodePath(path: string): string {
  return encodeURI(path).replace(/[#?]/g, encodeURIComponent);
}

/** A path with a stray "%" was never encoded, and stays as it is. */
export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Prepends the site's base to a root-relative path. Other URLs are unchanged. */
export function withBase(base: string, path: string): string {
  return path.startsWith("/") ? base + path : path;
}

/** A page's absolute URL, in the form that its host serves without a redirect. */
export function absoluteUrl(url: string, path: string, hasTrailingSlash?: boolean): string {
  return url + (hasTrailingSlash ? `${path}/` : path).replace(/^\/+/, "");
}
