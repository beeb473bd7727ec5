import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";

/** Makes each request once. One that fails or is overdue is forgotten, so the next call retries. */
export function cacheRequests<Value>(
  request: (key: string) => Promise<Value>,
  known: Record<string, Value | undefined> = {},
): (key: string) => Promise<Value> {
  const cache = new Map<string, Promise<Value>>();
  return (key) => {
    const value = known[key];
    const cached = value ? Promise.resolve(value) : cache.get(key);
    if (cached) return cached;
    const pending = request(key);
    cache.set(key, pending);
    const forget = () => cache.get(key) === pending && cache.delete(key);
    const timer = setTimeout(forget, REQUEST_TIMEOUT_MS);
    pending.then(() => clearTimeout(timer), forget);
    return pending;
  };
}
