export const INSIGHTS_API = "/api/insights";
export const TAG_PARAMETER = "from";
/** Its values, "off" and "on", leave a browser out and count it again. */
export const SWITCH_PARAMETER = "insights";
/** A DOM event, for a part of the app that shows the resume with no change of URL. */
export const RESUME_SHOWN_EVENT = "hompy-resume";
/** The maximum number of URLs in one batch. */
export const MAX_OPENED = 40;
/** The overflow bucket for names beyond the daily limit. No real name has brackets. */
export const OTHER_NAMES = "(others)";
export const RETENTION_DAYS = 400;
const MAX_TAG_LENGTH = 40;

/** The events since the page last sent a batch. */
export interface InsightBatch {
  /** The site's paths that were opened, and the external URLs that were followed. */
  opened?: string[];
  /** URLs already sent in this page load, so that a project with several URLs counts once. */
  earlier?: string[];
  resume?: boolean;
  /** A host name. */
  referrer?: string;
  tag?: string;
  /** The visitor has just come through the tagged link. */
  isArrival?: boolean;
}

/** The URLs that insights count. Any other URL is dropped. */
export interface InsightNames {
  pages: string[];
  projects: [url: string, title: string][];
}

export const INSIGHT_KINDS = ["page", "project", "resume", "referrer", "tag", "tagResume"] as const;
export type InsightKind = (typeof INSIGHT_KINDS)[number];

/** Stored under the name "TAG TITLE", since a tag has no space. Reported only within its tag. */
export const TAG_PROJECT = "tagProject";

/** One day's count. For the kind "resume", the name is empty. */
export interface Insight {
  day: string;
  kind: InsightKind;
  name: string;
  count: number;
}

/** Normalizes a tag: "Acme Corp." gives "acme-corp". Empty if the text has no letter or digit. */
export function toTag(text: string): string {
  const written = text.slice(0, 4 * MAX_TAG_LENGTH).normalize();
  const words = written.toLowerCase().match(/[\p{L}\p{M}\p{N}._-]+/gu) ?? [];
  const tag = [...words.join("-")].slice(0, MAX_TAG_LENGTH).join("");
  return tag.replace(/^[._-]+|[._-]+$/g, "");
}

/** A domain name without "www.". An IP address gives "", since it may be the visitor's own. */
export function toReferrer(host: string): string {
  const isDomain = host.length <= 100 && /^([a-z\d_-]+\.)+[a-z][a-z\d-]*$/i.test(host);
  return isDomain ? host.toLowerCase().replace(/^www\./, "") : "";
}

/** The totals per name for one kind, over all days, largest first. */
export function totalsOf(insights: Insight[], wanted: InsightKind) {
  const totals = new Map<string, number>();
  for (const { kind, name, count } of insights) {
    if (kind === wanted) totals.set(name, (totals.get(name) ?? 0) + count);
  }
  const rows = [...totals].map(([name, count]) => ({ name, count }));
  return rows.sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
}

/** A tag's sums over all the days that are kept. */
export interface TagTotal {
  name: string;
  visits: number;
  resumes: number;
  /** The last day of a visit, or of an open of the resume or a project. */
  lastDay: string;
  lastResumeDay?: string;
  /** Most recent first. Absent when none was opened. */
  projects?: { name: string; count: number; lastDay: string }[];
}

export type TagCounts = Pick<TagTotal, "visits" | "resumes"> & { projectOpens?: number };

export function countsOf({ visits, resumes, projects = [] }: TagTotal): Required<TagCounts> {
  return { visits, resumes, projectOpens: projects.reduce((sum, { count }) => sum + count, 0) };
}
