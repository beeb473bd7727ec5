import { getConnInfo } from "@hono/node-server/conninfo";
import type { AppOptions } from "./app";
import { visitorReader } from "./guards/visitor";
import { guestbookService } from "./guestbook/service";
import type { ServedSite, Service, ServiceOptions } from "./service";
import type { CommitQueue } from "./store/commitQueue";
import { visitService } from "./visits/service";
import { sqliteVisitStore } from "./visits/store";

/** Everything that keeps its data in the database. */
export const SERVICES: Service[] = [visitService, guestbookService];

export function servicesOf(site: ServedSite): Service[] {
  return SERVICES.filter((service) => service.isOn(site));
}

export async function startServices(
  services: Service[],
  queue: CommitQueue,
  options: ServiceOptions,
): Promise<Pick<AppOptions, "apis" | "checkHealth">> {
  const readVisitor = visitorReader(options.trust, options.log);
  const apis = services.map((service) =>
    service.start(queue, {
      ...options,
      visitorOf: (context) =>
        readVisitor(getConnInfo(context).remote.address, (name) => context.req.header(name)),
    }),
  );
  const visits = sqliteVisitStore(queue, () => new Date());
  return {
    apis: await Promise.all(apis),
    async checkHealth() {
      await Promise.all([visits.read(), queue.check()]);
    },
  };
}
