export const PATHS = {
  boot: "/",
  home: "/home",
  portfolio: "/portfolio",
  bluescreen: "/bluescreen",
  notFound: "/404.html",
  resumePdf: "/resume.pdf",
  /** Only on a site whose PDF lacks letters. */
  resumeText: "/resume.html",
  feed: "/feed.xml",
  visits: "/api/visits",
} as const;

export function tabPath(name: string): string {
  return name === "main" ? PATHS.portfolio : `${PATHS.portfolio}/${name}`;
}

/** File servers answer "/home", "/home/" and "/home/index.html" with one page. */
export function canonicalPath(path: string): string {
  return path.replace(/\/(index\.html)?$/, "") || "/";
}

/** A decoded path as a browser sends it. */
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

/** Puts the site's base before one of its own paths. Any other address stays as it is. */
export function withBase(base: string, path: string): string {
  return path.startsWith("/") ? base + path : path;
}

/** A page's absolute address, in the form that its host serves without a redirect. */
export function absoluteUrl(url: string, path: string, hasTrailingSlash?: boolean): string {
  return url + (hasTrailingSlash ? `${path}/` : path).replace(/^\/+/, "");
}
