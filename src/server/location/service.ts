import { LRUCache } from "lru-cache";
import { REQUEST_TIMEOUT_MS } from "../../model/constants";
import { backOffDelays } from "../../model/visits/backOff";
import { LookUpError, lookUpFailure, lookUpUrl, parsePlace } from "../../model/visits/places";

const MAX_CACHED = 5000;
export const MAX_PENDING = 32;
const CACHE_MS = 24 * 3_600_000;
const MAX_PAUSE_MS = 3_600_000;
const MAX_RESPONSE_BYTES = 64_000;

/** With no IP address, looks up the server's own. On failure, logs and resolves to `undefined`. */
export type PlaceLookup = (address: string | undefined) => Promise<string | undefined>;

async function readLimitedBody({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) throw new LookUpError("the answer is too long");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

export function placeService(
  service: string,
  log: (message: string) => void,
  { timeoutMs = REQUEST_TIMEOUT_MS, now = () => performance.now() } = {},
): PlaceLookup {
  const cache = new LRUCache<string, { place: string; until: number }>({ max: MAX_CACHED });
  const pending = new Map<string | undefined, Promise<string | undefined>>();
  const delays = backOffDelays();
  let refusals = 0;
  let pausedUntil = 0;

  function pause(response: Response): number {
    const retryAfter = Number(response.headers.get("retry-after")) * 1000 || 0;
    const backOff = delays[Math.min(refusals++, delays.length - 1)] ?? 0;
    const milliseconds = Math.min(Math.max(retryAfter, backOff), MAX_PAUSE_MS);
    pausedUntil = now() + milliseconds;
    return Math.ceil(milliseconds / 1000);
  }

  async function lookUp(address: string | undefined): Promise<string> {
    const response = await fetch(lookUpUrl(service, address), {
      headers: { accept: "application/json", "user-agent": "hompy" },
      signal: AbortSignal.timeout(timeoutMs),
    });
    const body = await readLimitedBody(response);
    if (response.status === 429) {
      throw new LookUpError(`the service answered 429, and is left alone for ${pause(response)} s`);
    }
    if (!response.ok) throw new LookUpError(`the service answered ${response.status}`);
    refusals = 0;
    const place = parsePlace(body);
    // Do not cache the server's own place: on a laptop, its IP address changes.
    if (address) cache.set(address, { place, until: now() + CACHE_MS });
    return place;
  }

  function fail(error: unknown): undefined {
    log(lookUpFailure(error));
  }

  return async (address) => {
    const cached = cache.get(address ?? "");
    if (cached && cached.until > now()) return cached.place;
    if (pending.has(address)) return pending.get(address);
    if (now() < pausedUntil) return undefined;
    if (pending.size >= MAX_PENDING) return fail(new LookUpError("too many look-ups are waiting"));
    const lookup = lookUp(address).catch(fail);
    pending.set(address, lookup);
    return lookup.finally(() => pending.delete(address));
  };
}
