import { once } from "node:events";
import type { IncomingMessage, RequestListener, Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { MAX_ORIGIN_LENGTH } from "../api/guards/ownPages";
import { codeOf, messageOf, PlainError } from "../model/build/problems";

/** The Node adapter parses the host as a URL before any of the app's guards can run. */
function hasOverlongHost({ url = "", headers }: IncomingMessage): boolean {
  const origin = url.startsWith("/") ? headers.host : url.split("/", 3).join("/");
  return (origin?.length ?? 0) > MAX_ORIGIN_LENGTH;
}

export function requestListener(fetch: Parameters<typeof getRequestListener>[0]): RequestListener {
  // HTTP/1.0 needs no Host header, and load balancers send their health checks without one.
  const listener = getRequestListener(fetch, { hostname: "localhost" });
  return (request, response) => {
    if (hasOverlongHost(request)) response.writeHead(400, { Connection: "close" }).end();
    else void listener(request, response);
  };
}

/** Resolves to the bound port, which differs from `port` when that is 0. */
export async function listen(server: Server, host: string, port: number): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new PlainError(
      codeOf(error) === "EADDRINUSE"
        ? `Port ${port} is in use. Stop the program that has it, or choose another with --port.`
        : `Hompy cannot listen on ${host}, port ${port}: ${messageOf(error)}`,
    );
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}
