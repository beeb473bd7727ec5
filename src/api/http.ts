import type { Context, HonoRequest } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { tryDecode } from "hono/utils/url";
import { isCrossSite } from "./guards/ownPages";
import type { Visitor } from "./visitor";

export interface ApiOptions {
  visitorOf: (context: Context) => Visitor;
  publicUrl?: string;
  log: (message: string) => void;
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });
const HEADERS = {
  "Content-Type": "application/json",
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
};

/** Uses a plain object for headers, which the Node adapter writes without building `Headers`. */
export function json(body: object, status: ContentfulStatusCode = 200, headers?: object) {
  return new Response(JSON.stringify(body), { status, headers: { ...HEADERS, ...headers } });
}

export function refuse(status: ContentfulStatusCode, error: string, headers?: object): Response {
  return json({ error }, status, headers);
}

export const refuseUnknownApi = () => refuse(404, "This site has no such API.");

/** Resolves to `undefined` unless the body is valid UTF-8 JSON. */
export async function readJson(request: HonoRequest): Promise<unknown> {
  try {
    return JSON.parse(UTF8.decode(await request.arrayBuffer()));
  } catch {
    return undefined;
  }
}

export function refuseCrossSite({ req }: Context, { publicUrl }: ApiOptions): Response | undefined {
  if (!isCrossSite((name) => req.header(name), publicUrl)) return undefined;
  return refuse(403, "Only this site's own pages may post.");
}

/** Returns a 413 for a body over `maxBytes`. A chunked body is read only up to that limit. */
export async function refuseLargeBody(context: Context, maxBytes: number) {
  const tooLarge = () =>
    refuse(413, `The request is larger than ${maxBytes / 1024} kB.`, { Connection: "close" });
  // Hono's `bodyLimit` builds a whole `Request` first, which costs more than counting a visit.
  const length = context.req.header("content-length");
  if (length && !context.req.header("transfer-encoding")) {
    return Number(length) <= maxBytes ? undefined : tooLarge();
  }
  const limit = bodyLimit({ maxSize: maxBytes, onError: tooLarge });
  return limit(context, async () => {}).catch(() => refuse(400, "The request was cut short."));
}

/** Unlike Hono's router, also decodes characters such as "#" and "%", which file names may have. */
export const decodedPathOf = (url: string) => tryDecode(new URL(url).pathname, decodeURIComponent);
