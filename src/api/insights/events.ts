import { tryDecode } from "hono/utils/url";
import { canonicalPath } from "../../model/pages/routes";
import {
  type InsightBatch,
  type InsightNames,
  TAG_PROJECT,
  toReferrer,
  toTag,
} from "../../model/visits/insights";
import type { InsightEvent } from "./store";

/** Normalizes a URL, since the build and a browser may encode the same URL differently. */
const urlKey = (url: string) => canonicalPath(tryDecode(url, decodeURIComponent));

/** Maps a batch to events. Pages and projects must be known; tags and referrers are free text. */
export function eventReader(names: InsightNames) {
  const pages = new Set(names.pages.map(urlKey));
  const projects = new Map<string, string | undefined>();
  for (const [url, title] of names.projects) {
    const key = urlKey(URL.parse(url)?.href ?? url);
    // A URL that two projects share is ambiguous, so it counts for neither.
    projects.set(key, projects.has(key) && projects.get(key) !== title ? undefined : title);
  }

  return (batch: InsightBatch): InsightEvent[] => {
    const opened = [...new Set(batch.opened?.map(urlKey))];
    const titles = new Set(opened.flatMap((key) => projects.get(key) ?? []));
    for (const url of batch.earlier ?? []) titles.delete(projects.get(urlKey(url)) ?? "");
    const [referrer, tag] = [toReferrer(batch.referrer ?? ""), toTag(batch.tag ?? "")];
    const events: InsightEvent[] = [];
    for (const key of opened) if (pages.has(key)) events.push(["page", key]);
    for (const title of titles) events.push(["project", title]);
    if (batch.resume) events.push(["resume", ""]);
    if (referrer) events.push(["referrer", referrer]);
    if (tag && batch.isArrival) events.push(["tag", tag]);
    if (tag && batch.resume) events.push(["tagResume", tag]);
    for (const title of tag ? titles : []) events.push([TAG_PROJECT, `${tag} ${title}`]);
    return events;
  };
}
