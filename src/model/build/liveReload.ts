/** What `hompy dev` sends to its open pages. */
export interface DevStatus {
  /** Changes with each build. */
  version: string;
  base: string;
  /** Errors that stop the build. */
  problems: string[];
  /** Warnings about content that the current preview skips. */
  warnings: string[];
  /** The editor's origin. Only the owner is told. */
  editor?: string;
}

/** The version before the first build. */
export const NOT_BUILT = "none";

export const LIVE_RELOAD_PATHS = { script: "/__hompy/live.js", events: "/__hompy/events" } as const;

/** The event on `window` that asks the page to show the latest build without a reload. */
export const UPDATE_EVENT = "hompy-update";

/** The event's detail. A page that can update itself sets `result`, which is false if it failed. */
export interface UpdateRequest {
  /** Asks for this page of the current build instead. */
  path?: string;
  result?: Promise<boolean>;
}
