/** What `hompy dev` sends to its open pages. */
export interface DevStatus {
  /** Changes whenever the site's files do. */
  version: string;
  base: string;
  /** What stops the build. */
  problems: string[];
  /** What the site on show skips. */
  warnings: string[];
}

export const LIVE_RELOAD_PATHS = { script: "/__hompy/live.js", events: "/__hompy/events" } as const;

export const DECORATOR_PATHS = { script: "/__hompy/decorate.js", room: "/__hompy/room" } as const;

/** Events on `window`, by which the preview's script and the decorator's talk. */
export const DECORATOR_EVENTS = {
  open: "hompy-decorator-open",
  closed: "hompy-decorator-closed",
  rebuilt: "hompy-rebuilt",
} as const;

/** In `sessionStorage`, for as long as the decorator is open. */
export const DECORATOR_STORAGE_KEY = "hompy-decorator";
