export type GetHeader = (name: string) => string | undefined;

/** Fits a scheme, the longest domain and a port. Parsing a longer host takes quadratic time. */
export const MAX_ORIGIN_LENGTH = 270;

/** CSRF check. A client with no Sec-Fetch-Site or Origin is not a browser, and is allowed. */
export function isCrossSite(header: GetHeader, publicUrl: string | undefined): boolean {
  const site = header("sec-fetch-site");
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  // Over plain HTTP, browsers send Origin but no Sec-Fetch-Site.
  const origin = header("origin");
  if (origin === undefined) return false;
  if (origin.length > MAX_ORIGIN_LENGTH) return true;
  const isOwnHost = URL.canParse(origin) && new URL(origin).host === header("host");
  return !isOwnHost && !publicUrl?.startsWith(`${origin}/`);
}
