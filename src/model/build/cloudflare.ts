import type { ServedSite } from "./servedSite";

export const DEFAULT_WORKER_NAME = "hompy";

export interface CloudflareSettings {
  /** The Worker's name. Cloudflare stores the site's data under this name. */
  name: string;
  domain?: string;
}

export interface MediaFile {
  size: number;
  type: string;
}

/** Site data that the build embeds in the Worker script. */
export interface WorkerSite extends ServedSite {
  /** Keyed by decoded URL path, including the site's base. */
  media: Partial<Record<string, MediaFile>>;
  /** Not a static asset, because only the Worker knows whether a key is set. */
  ownerPage: { html: string; headers: Record<string, string> };
}
