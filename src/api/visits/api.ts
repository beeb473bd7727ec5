import { Hono, type HonoRequest } from "hono";
import { messageOf } from "../../model/build/problems";
import { PATHS } from "../../model/pages/routes";
import { isCrawler } from "../../model/visits/crawlers";
import type { VisitStore } from "../../model/visits/visits";
import { rateLimitKey } from "../guards/address";
import type { RateLimit } from "../guards/rateLimit";
import { type ApiOptions, json, refuse, refuseCrossSite, refuseLargeBody } from "../http";
import type { Locate } from "../visitor";

interface Counter {
  store: VisitStore;
  locate: Locate;
  limit: RateLimit;
}

/** A visit has no body, but allow for a client that sends "{}". */
const MAX_BODY_BYTES = 1024;

function isVisit(request: HonoRequest): boolean {
  const purpose = request.header("sec-purpose") ?? request.header("purpose") ?? "";
  return !purpose.includes("prefetch") && !isCrawler(request.header("user-agent") ?? "");
}

export function visitApi({ store, locate, limit }: Counter, options: ApiOptions): Hono {
  const api = new Hono();

  async function recordPlace(visitId: number, located: Promise<string>): Promise<void> {
    // The commit queue logs failures. Storing a place is not retried.
    await store.storePlace(visitId, await located).catch(() => {});
  }

  api.get(PATHS.visits, async () => json(await store.read()));

  // Checks run cheapest first. The count is one atomic write, dated by the store's own UTC day.
  api.post(PATHS.visits, async (context) => {
    const crossSite = refuseCrossSite(context, options);
    if (crossSite) return crossSite;
    if (!isVisit(context.req)) return json(await store.read());
    const visitor = options.visitorOf(context);
    const limitKey = rateLimitKey(visitor.address);
    const wait = limit.take(limitKey);
    if (wait !== undefined) {
      return refuse(429, "Too many visits from this address.", { "Retry-After": `${wait}` });
    }
    const tooLarge = await refuseLargeBody(context, MAX_BODY_BYTES);
    if (tooLarge) return tooLarge;
    const { id, visits } = await store.count().catch((error: unknown) => {
      limit.refund(limitKey);
      throw error;
    });
    // Not awaited: each response has the previous visitor's place, never the current visitor's.
    recordPlace(id, locate(visitor)).catch((error: unknown) => options.log(messageOf(error)));
    return json(visits);
  });

  api.all(PATHS.visits, () => refuse(405, "Use GET or POST.", { Allow: "GET, HEAD, POST" }));
  return api;
}
