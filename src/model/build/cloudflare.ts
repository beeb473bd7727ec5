import type { ServedSite } from "./servedSite";

export const DEFAULT_WORKER_NAME = "hompy";

export interface CloudflareSettings {
  /** The Worker's. The site's data is kept under it. */
  name: string;
  domain?: string;
}

export interface MediaFile {
  size: number;
  type: string;
}

/** What the build tells the Worker. */
export interface WorkerSite extends ServedSite {
  /** By the decoded address, with the site's base. */
  media: Partial<Record<string, MediaFile>>;
  /** Not a static asset, because only the Worker knows whether a key is set. */
  ownerPage: { html: string; headers: Record<string, string> };
}
