import type { Hono } from "hono";
import type { ServedSite } from "../model/build/servedSite";
import type { InsightNames } from "../model/visits/insights";
import type { ApiOptions } from "./http";
import type { SqlDatabase } from "./sql";
import type { Locate } from "./visitor";

export interface ServiceOptions extends ApiOptions {
  locate: Locate;
  visitsPerMinute: number;
  insights?: InsightNames;
  ownerKey?: string;
  notifyUrl?: string;
  /** Called with the number of unapproved entries: at startup (if any), and after each new one. */
  onWaiting?: (count: number) => void;
}

/** One feature's API routes. */
export interface Service {
  isOn(site: ServedSite, ownerKey: string | undefined): boolean;
  start(database: SqlDatabase, options: ServiceOptions): Promise<Hono>;
}
