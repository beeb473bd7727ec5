import { LRUCache } from "lru-cache";

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

/** Beyond this, the least recently seen key is evicted, which resets its limit. */
export const MAX_TRACKED_KEYS = 20_000;

export interface RateLimit {
  /** Counts one request. Over the limit, returns the seconds until the window ends. */
  take(key: string): number | undefined;
  /** Uncounts a request that stored nothing. */
  refund(key: string): void;
}

/** A fixed window that starts at a key's first request. A `max` of 0 disables the limit. */
export function rateLimit(max: number, windowMs: number, now = () => performance.now()): RateLimit {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({ max: MAX_TRACKED_KEYS });
  return {
    take(key) {
      if (max === 0) return undefined;
      const time = now();
      const window = windows.get(key);
      if (!window || window.endsAt <= time) windows.set(key, { used: 1, endsAt: time + windowMs });
      else if (window.used < max) window.used++;
      else return Math.ceil((window.endsAt - time) / 1000);
      return undefined;
    },
    refund(key) {
      const window = windows.peek(key);
      if (window) window.used--;
    },
  };
}
