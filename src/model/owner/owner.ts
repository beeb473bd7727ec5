// What the owner's page, the commands and the API agree on.
import type { StoredEntry } from "../guestbook/guestbook";
import type { Insight } from "../visits/insights";
import type { Visits } from "../visits/visits";

export const OWNER_PAGE = "/owner";
export const OWNER_API = "/api/owner";
/** On every answer of the owner's API, with the database's format. */
export const FORMAT_HEADER = "Hompy-Format";
export const DEFAULT_DAYS = 30;

/** Every route of the owner's API. The hosts serve these and no others. */
export const OWNER_ROUTES = {
  report: ["GET", "/visits"],
  setCounts: ["POST", "/visits"],
  entries: ["GET", "/guestbook"],
  approve: ["POST", "/guestbook/approve"],
  reply: ["POST", "/guestbook/reply"],
  delete: ["POST", "/guestbook/delete"],
  backUp: ["GET", "/backup"],
  upload: ["POST", "/restore/page"],
  restore: ["POST", "/restore"],
} as const;

export type OwnerRoute = keyof typeof OWNER_ROUTES;

export interface VisitReport extends Visits {
  /** Oldest first, with those that had no visit. */
  days: { day: string; visits: number }[];
  places: { place: string; visits: number }[];
  waitingEntries: number;
  /** Of the same days. Absent when there are none. */
  insights?: Insight[];
}

export interface Counts {
  total?: number;
  today?: number;
}

/** What an owner can do, to a database at hand or to a running site. */
export interface OwnerTools {
  report(days: number): Promise<VisitReport>;
  setCounts(counts: Counts): Promise<{ before: Visits; after: Visits }>;
  /** Oldest first. */
  entries(isWaitingOnly?: boolean): Promise<StoredEntry[]>;
  // Each changes all of its entries or none, and resolves to them as they were.
  approve(ids: number[]): Promise<StoredEntry[]>;
  reply(ids: number[], text: string): Promise<StoredEntry[]>;
  delete(ids: number[], skipsMissing?: boolean): Promise<StoredEntry[]>;
}

/** The data block of the owner's page. Anyone can fetch that page, so all of this is public. */
export interface OwnerPageData {
  name: string;
  language: string;
  base: string;
  url?: string;
  has: { guestbook: boolean; visits: boolean; insights: boolean };
}
