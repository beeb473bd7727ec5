import type { Context, Hono } from "hono";
import { parseIp } from "../api/guards/address";
import { webhookProblem } from "../api/guestbook/notify";
import { refuseUnknownApi } from "../api/http";
import { routeServices, servicesOf, startServices } from "../api/services";
import { describePlace, type Visitor } from "../api/visitor";
import type { ServedSite } from "../model/build/servedSite";
import { DEFAULT_VISITS_PER_MINUTE, UNKNOWN_PLACE } from "../model/visits/visits";
import { openObjectDatabase } from "./database";
import {
  type CloudflareRequest,
  type Environment,
  log,
  nonBlank,
  type ObjectStorage,
} from "./platform";

/** Cloudflare sets the IP header and `cf` itself, so the visitor cannot forge them. */
function visitorOf({ req }: Context): Visitor {
  const { cf }: CloudflareRequest = req.raw;
  return {
    address: parseIp(req.header("cf-connecting-ip")),
    isForwarded: true,
    cdnPlace: { city: cf?.city, countryCode: cf?.country },
  };
}

/** A Worker cannot refuse to start, so an invalid variable is logged and then ignored. */
function ifValid(variable: string | undefined, problemOf: (text: string) => string | undefined) {
  const text = nonBlank(variable);
  const problem = text && problemOf(text);
  if (problem) log(problem);
  return problem ? undefined : text;
}

const limitProblem = (text: string) =>
  /^\d{1,12}$/.test(text) ? undefined : "HOMPY_VISITS_PER_MINUTE is not a whole number.";

export async function objectApp(
  site: ServedSite,
  storage: ObjectStorage,
  environment: Environment,
): Promise<Hono> {
  const ownerKey = nonBlank(environment.HOMPY_OWNER_KEY);
  const limit = ifValid(environment.HOMPY_VISITS_PER_MINUTE, limitProblem);
  const running = await startServices(servicesOf(site, ownerKey), openObjectDatabase(storage), {
    publicUrl: site.url,
    insights: site.insights,
    ownerKey,
    notifyUrl: ifValid(environment.HOMPY_NOTIFY_URL, webhookProblem),
    visitsPerMinute: Number(limit ?? DEFAULT_VISITS_PER_MINUTE),
    visitorOf,
    locate: async ({ cdnPlace }) => describePlace(cdnPlace)?.name ?? UNKNOWN_PLACE,
    log,
  });
  return routeServices(running, site.base, log).notFound(refuseUnknownApi);
}
