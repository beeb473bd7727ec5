/** The last base path is stored, since it may change while the page is reloading. */
const LAST_BASE = "hompy-base-path";

const isUnder = (base: string) => `${location.pathname}/`.startsWith(`${base}/`);

/** Moves the page to the site's new base path. Returns false if it is there already. */
export function followBasePath(base: string): boolean {
  const last = sessionStorage.getItem(LAST_BASE) ?? base;
  // A URL under both belongs to the longer one.
  const isBehind = isUnder(last) && (!isUnder(base) || last.length > base.length);
  if (isBehind) location.replace(base + (location.pathname.slice(last.length) || "/"));
  else sessionStorage.setItem(LAST_BASE, base);
  return isBehind;
}
