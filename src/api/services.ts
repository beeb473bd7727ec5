import { Hono } from "hono";
import type { ServedSite } from "../model/build/servedSite";
import { failureHandler } from "./failureHandler";
import { guestbookService } from "./guestbook/service";
import { json } from "./http";
import { insightService } from "./insights/service";
import { ownerService } from "./owner/service";
import type { Service, ServiceOptions } from "./service";
import type { SqlDatabase } from "./sql";
import { visitService } from "./visits/service";
import { sqliteVisitStore } from "./visits/store";

/** The services that visitors' browsers call. */
export const PUBLIC_SERVICES: Service[] = [visitService, guestbookService, insightService];

export interface RunningServices {
  apis?: Hono[];
  /** Rejects while the database is unavailable. */
  checkHealth?: () => Promise<void>;
}

export function servicesOf(site: ServedSite, ownerKey: string | undefined): Service[] {
  return [...PUBLIC_SERVICES, ownerService].filter((service) => service.isOn(site, ownerKey));
}

export async function startServices(
  services: Service[],
  database: SqlDatabase,
  options: ServiceOptions,
): Promise<RunningServices> {
  const visits = sqliteVisitStore(database);
  return {
    apis: await Promise.all(services.map((service) => service.start(database, options))),
    async checkHealth() {
      await Promise.all([visits.read(), database.write(() => {})]);
    },
  };
}

/** Mounts the services and /healthz under the site's base. The host adds the not-found handler. */
export function routeServices(
  { apis = [], checkHealth }: RunningServices,
  base: string,
  log: (message: string) => void,
): Hono {
  const app = new Hono();
  // Also mount at the root, where health checkers expect /healthz.
  for (const prefix of new Set(["", base])) {
    for (const api of apis) app.route(prefix, api);
    app.get(`${prefix}/healthz`, async () => {
      await checkHealth?.();
      return json({ ok: true });
    });
  }
  return app.onError(failureHandler(log));
}
