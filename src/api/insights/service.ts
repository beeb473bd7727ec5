import { Hono } from "hono";
import { z } from "zod";
import { isCrawler } from "../../model/visits/crawlers";
import { INSIGHTS_API, MAX_OPENED } from "../../model/visits/insights";
import { rateLimitKey } from "../guards/address";
import { MINUTE_MS, rateLimit } from "../guards/rateLimit";
import { json, readJson, refuse, refuseCrossSite, refuseLargeBody } from "../http";
import type { Service } from "../service";
import { eventReader } from "./events";
import { insightCounter } from "./store";

const MAX_BODY_BYTES = 32 * 1024;

const batchSchema = z.object({
  opened: z.array(z.string()).max(MAX_OPENED).optional(),
  earlier: z.array(z.string()).max(MAX_OPENED).optional(),
  resume: z.boolean().optional(),
  referrer: z.string().optional(),
  tag: z.string().optional(),
  isArrival: z.boolean().optional(),
});
const INVALID_BODY = `Send JSON with up to ${MAX_OPENED} addresses as opened and as earlier, a referrer and a tag as text, and resume and isArrival as true or false.`;

export const insightService: Service = {
  isOn: ({ insights }) => insights !== undefined,
  async start(database, options) {
    const eventsIn = eventReader(options.insights ?? { pages: [], projects: [] });
    const count = insightCounter(database);
    const limit = rateLimit(options.visitsPerMinute, MINUTE_MS);
    const api = new Hono();

    api.all(INSIGHTS_API, async (context) => {
      const { req } = context;
      if (req.method !== "POST") return refuse(405, "Use POST.", { Allow: "POST" });
      const crossSite = refuseCrossSite(context, options);
      if (crossSite) return crossSite;
      if (req.header("sec-gpc") === "1" || isCrawler(req.header("user-agent") ?? "")) {
        return json({ counted: 0 });
      }
      const wait = limit.take(rateLimitKey(options.visitorOf(context).address));
      if (wait !== undefined) {
        return refuse(429, "Too many batches from this address.", { "Retry-After": `${wait}` });
      }
      const tooLarge = await refuseLargeBody(context, MAX_BODY_BYTES);
      if (tooLarge) return tooLarge;
      const batch = batchSchema.safeParse(await readJson(req)).data;
      if (!batch) return refuse(400, INVALID_BODY);
      const events = eventsIn(batch);
      if (events.length > 0) await count(events);
      return json({ counted: events.length });
    });
    return api;
  },
};
