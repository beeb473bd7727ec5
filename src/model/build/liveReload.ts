/** What `hompy dev` sends to its open pages. */
export interface DevStatus {
  /** Changes with each build. */
  version: string;
  base: string;
  /** Errors that stop the build. */
  problems: string[];
  /** Warnings about content that the current preview skips. */
  warnings: string[];
}

export const LIVE_RELOAD_PATHS = { script: "/__hompy/live.js", events: "/__hompy/events" } as const;

export const DECORATOR_PATHS = { script: "/__hompy/decorate.js", room: "/__hompy/room" } as const;

/** The event on `window` that tells an open decorator of a new build. */
export const REBUILT_EVENT = "hompy-rebuilt";

/** The `sessionStorage` key of the decorator's state. Set only while the decorator is open. */
export const DECORATOR_STORAGE_KEY = "hompy-decorator";

/** The event on `window` that asks the page to show the latest build without a reload. */
export const UPDATE_EVENT = "hompy-update";

/** The event's detail. A page that can update itself sets `result`, which is false if it failed. */
export interface UpdateRequest {
  result?: Promise<boolean>;
}
