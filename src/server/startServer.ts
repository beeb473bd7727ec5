import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { servicesOf } from "../api/services";
import type { ServedSite } from "../model/build/servedSite";
import { REQUEST_TIMEOUT_MS } from "../model/constants";
import { createApp } from "./app";
import { listen, requestListener } from "./listen";
import type { ServedFile } from "./servedFile";
import { type HostOptions, runServices } from "./services";

/** Longer than a write waits for a lock, so that every in-flight visit gets its response. */
const DRAIN_MS = 3000;
const SWEEP_MS = 20;

interface ServerOptions extends HostOptions {
  site: ServedSite;
  files: ServedFile[];
  host: string;
  port: number;
  dataDirectory: string;
}

interface RunningServer {
  port: number;
  hasDatabase: boolean;
  /** Lets open requests finish, then closes the database. */
  stop(): Promise<void>;
}

async function drain(server: Server): Promise<void> {
  // Disable keep-alive, or a busy client would stay connected and be cut off mid-request.
  server.prependListener("request", (_, response) => response.setHeader("Connection", "close"));
  const sweep = setInterval(() => server.closeIdleConnections(), SWEEP_MS);
  const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), "close");
  clearInterval(sweep);
  clearTimeout(cutOff);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { site, files, log } = options;
  const { closeDatabase, ...services } = await runServices(servicesOf(site, options.ownerKey), {
    ...options,
    publicUrl: site.url,
    insights: site.insights,
  });
  const app = createApp({ ...services, files, base: site.base, log });
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, requestListener(app.fetch));
  return {
    port: await listen(server, options.host, options.port),
    hasDatabase: closeDatabase !== undefined,
    async stop() {
      await drain(server);
      await closeDatabase?.();
    },
  };
}
