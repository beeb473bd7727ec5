import { TAG_PARAMETER } from "../visits/insights";
import type { ResumeDocument } from "./resumeDocument";

export interface LinkTag {
  siteUrl: string;
  tag: string;
}

/** Whether a link leads into a site. The scheme and a "www." may differ. */
export function isOnSite(link: string, siteUrl: string): boolean {
  const [target, site] = [link, siteUrl].map((url) => {
    const { host, pathname } = new URL(url);
    return `${host.replace(/^www\./, "")}${pathname.replace(/\/?$/, "/")}`;
  });
  return link.startsWith("http") && site !== undefined && target?.startsWith(site) === true;
}

/** Adds `?from=TAG` to the target of each link into the site. No text changes. */
export function withTaggedLinks(document: ResumeDocument, { siteUrl, tag }: LinkTag) {
  function tagged(key: string, value: unknown): unknown {
    const isLink = (key === "link" || key === "href") && typeof value === "string";
    if (!isLink || !isOnSite(value, siteUrl)) return value;
    const url = new URL(value);
    url.searchParams.set(TAG_PARAMETER, tag);
    return url.href;
  }
  return JSON.parse(JSON.stringify(document, tagged)) as ResumeDocument;
}
