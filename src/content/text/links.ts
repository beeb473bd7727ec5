import { readableUrl } from "./readableUrl";

const LINK_SCHEMES = ["http:", "https:", "mailto:", "tel:"];
const BARE_HOST = /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]\S*)?$/u;

/** A URL that is safe in an `href`, or undefined for other schemes. A bare host gets https. */
export function toLink(text: string): string | undefined {
  const target = BARE_HOST.test(text) ? `https://${text}` : text;
  if (!URL.canParse(target)) return undefined;
  const url = new URL(target);
  return LINK_SCHEMES.includes(url.protocol) ? readableUrl(url) : undefined;
}

export function isWebUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** Validates the host, which may end up in the CSP, where ";" and "*" are syntax. */
export function toWebUrl(text: string): URL | undefined {
  if (!isWebUrl(text) || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  return /^[a-z\d.-]+$/.test(url.hostname) ? url : undefined;
}

/** A web address as owners type it, with or without its scheme. */
export const toTypedUrl = (written: string) => toWebUrl(toLink(written) ?? "");

/** A CSP source: one host, or all of its subdomains. */
export function toOrigin(written: string): string | undefined {
  const [, scheme = "https://", wildcard = "", rest = ""] =
    /^(https?:\/\/)?(\*\.)?(.*)$/i.exec(written) ?? [];
  const url = toWebUrl(scheme + rest);
  return url?.hostname.includes(".") ? `${url.protocol}//${wildcard}${url.host}` : undefined;
}

export function linkOrText(written: string | undefined): { link?: string; notes: string[] } {
  const link = written && toLink(written);
  return { link, notes: written && !link ? [written] : [] };
}

export const SITE_URL_RULE = "a web address whose path has only letters, digits and . _ ~ -";

export interface SiteUrl {
  url: string;
  base: string;
}

export function toSiteUrl(written: string): SiteUrl | undefined {
  const url = toTypedUrl(written);
  const base = url?.pathname.replace(/\/(index\.html)?$/, "") ?? "";
  if (!url || !/^(\/[\w.~-]+)*$/.test(base)) return undefined;
  return { url: `${url.origin}${base}/`, base };
}
