import { readableAddress } from "./readableAddress";

const LINK_SCHEMES = ["http:", "https:", "mailto:", "tel:"];
const BARE_HOST = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]\S*)?$/u;

/** A URL that is safe in an `href`, or undefined for other schemes. A bare host gets https. */
export function toLink(text: string): string | undefined {
  const address = BARE_HOST.test(text) ? `https://${text}` : text;
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  return LINK_SCHEMES.includes(url.protocol) ? readableAddress(url) : undefined;
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** Validates the host, which may end up in the CSP, where ";" and "*" are syntax. */
export function toWebAddress(text: string): URL | undefined {
  if (!isWebAddress(text) || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  return /^[a-z\d.-]+$/.test(url.hostname) ? url : undefined;
}

/** A CSP source: one host, or all of its subdomains. */
export function toOrigin(written: string): string | undefined {
  const [, scheme = "https://", wildcard = "", rest = ""] =
    /^(https?:\/\/)?(\*\.)?(.*)$/i.exec(written) ?? [];
  const url = toWebAddress(scheme + rest);
  return url?.hostname.includes(".") ? `${url.protocol}//${wildcard}${url.host}` : undefined;
}

/** A value that cannot be a link is kept as a line of text. */
export function linkOrText(written: string | undefined): { link?: string; notes: string[] } {
  const link = written && toLink(written);
  return { link, notes: written && !link ? [written] : [] };
}

export const SITE_ADDRESS_RULE = "a web address whose path has only letters, digits and . _ ~ -";

export interface SiteAddress {
  url: string;
  base: string;
}

export function toSiteAddress(written: string): SiteAddress | undefined {
  const address = toWebAddress(toLink(written) ?? "");
  const base = address?.pathname.replace(/\/(index\.html)?$/, "") ?? "";
  if (!address || !/^(\/[\w.~-]+)*$/.test(base)) return undefined;
  return { url: `${address.origin}${base}/`, base };
}
