export const BOOT_DELAY_MS = 15_000;
export const CLOCK_REFRESH_MS = 1000;
export const SMOOTH_SCROLL_MS = 500;
export const CHUNK_TIMEOUT_MS = 120_000;
export const REQUEST_TIMEOUT_MS = 20_000;

export const DESKTOP_MIN_WIDTH = 1100;
export const DESKTOP_QUERY = `(min-width: ${DESKTOP_MIN_WIDTH}px)`;
/** The exact negation: `max-width: 1099px` would leave a gap at zoomed, fractional widths. */
export const MOBILE_QUERY = `not all and ${DESKTOP_QUERY}`;

export const VOLUME = { initial: 0.1, min: 0, max: 1, step: 0.01 } as const;
export const BACK_OFF = { initialMs: 1000, factor: 1.5, maxMs: 60_000 } as const;

export const ROOT_ID = "root";
export const DATA_ID = "hompy-data";
