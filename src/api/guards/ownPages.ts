export type HeaderOf = (name: string) => string | undefined;

/** Fits a scheme, the longest domain and a port. Parsing a longer host takes quadratic time. */
export const LONGEST_ORIGIN = 270;

/**
 * CSRF check, from `Sec-Fetch-Site` and `Origin`, which a page cannot forge. A client that sends
 * neither header is not a browser, and is allowed.
 */
export function isCrossSite(header: HeaderOf, publicUrl: string | undefined): boolean {
  const site = header("sec-fetch-site");
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, browsers send Origin but no Sec-Fetch-Site.
  const origin = header("origin");
  if (origin === undefined) return false;
  if (origin.length > LONGEST_ORIGIN) return true;
  const isOwnHost = URL.canParse(origin) && new URL(origin).host === header("host");
  return !isOwnHost && !publicUrl?.startsWith(`${origin}/`);
}
