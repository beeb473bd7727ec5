import { join } from "node:path";
import { getConnInfo } from "@hono/node-server/conninfo";
import { Hono } from "hono";
import type { Service, ServiceOptions } from "../api/service";
import { type RunningServices, startServices } from "../api/services";
import { type ProxyTrust, visitorReader } from "./guards/visitor";
import { commitQueue } from "./store/commitQueue";
import { DATABASE_FILE, openDatabase } from "./store/database";
import { MissingDriver } from "./store/driver";
import { openServedDatabase, type ServedDatabase } from "./store/servedDatabase";
import { waitingNotice } from "./waitingNotice";

export interface HostOptions extends Omit<ServiceOptions, "visitorOf" | "onWaiting"> {
  trust: ProxyTrust;
  /** Absent when the data is kept in memory. */
  dataDirectory?: string;
}

interface HostedServices extends RunningServices {
  /** Absent when no database is open. */
  closeDatabase?: () => Promise<void>;
}

async function open({ dataDirectory, log }: HostOptions): Promise<ServedDatabase> {
  if (dataDirectory) return openServedDatabase(join(dataDirectory, DATABASE_FILE), log);
  const queue = commitQueue(await openDatabase(":memory:"), log);
  return { queue, close: queue.drain };
}

/** Opens the database and starts the services. If the SQLite driver is missing, they return 503. */
export async function runServices(
  services: Service[],
  options: HostOptions,
): Promise<HostedServices> {
  if (services.length === 0) return {};
  const readVisitor = visitorReader(options.trust, options.log);
  try {
    const { queue, close } = await open(options);
    const running = await startServices(services, queue, {
      ...options,
      visitorOf: (context) =>
        readVisitor(getConnInfo(context).remote.address, (name) => context.req.header(name)),
      onWaiting: (count) => options.log(waitingNotice(count, { data: options.dataDirectory })),
    });
    return { ...running, closeDatabase: close };
  } catch (error) {
    if (!(error instanceof MissingDriver)) throw error;
    options.log(`${error.message} Until then, pages are served with no counter or guestbook.`);
    const fail = () => Promise.reject(error);
    return { apis: [new Hono().all("/api/*", fail)], checkHealth: fail };
  }
}
