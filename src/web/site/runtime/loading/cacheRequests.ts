import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";

/** Caches requests by key. A failed or overdue request is evicted, so the next call retries. */
export function cacheRequests<Value>(
  request: (key: string) => Promise<Value>,
  preloaded: Record<string, Value | undefined> = {},
): (key: string) => Promise<Value> {
  const cache = new Map<string, Promise<Value>>();
  return (key) => {
    const value = preloaded[key];
    const cached = value ? Promise.resolve(value) : cache.get(key);
    if (cached) return cached;
    const pending = request(key);
    cache.set(key, pending);
    const evict = () => cache.get(key) === pending && cache.delete(key);
    const timer = setTimeout(evict, REQUEST_TIMEOUT_MS);
    pending.then(() => clearTimeout(timer), evict);
    return pending;
  };
}
