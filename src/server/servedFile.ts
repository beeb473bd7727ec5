import { createHash } from "node:crypto";
import { byteRange, refuseRange } from "../api/byteRange";
import type { PublishedFile } from "../model/build/files";
import { type Extent, streamOf } from "./extent";

const COMPRESSIBLE = /^text\/|xml|json|wasm/;
/** Matches an encoding in Accept-Encoding, unless it has q=0. */
const encodingRegex = (name: string) =>
  new RegExp(String.raw`\b${name}\b(?! *; *q=0(\.0*)? *(,|$))`, "i");
const ACCEPTS = { br: encodingRegex("br"), gzip: encodingRegex("gzip") };

export type Encoding = keyof typeof ACCEPTS;
/** Smallest first. */
export const ENCODINGS: Encoding[] = ["br", "gzip"];

/** One encoding of a file, with its precomputed response headers. */
export interface Variant {
  bytes: Uint8Array | Extent;
  headers: Record<string, string>;
}

export interface ServedFile {
  path: string;
  isVerbatim?: boolean;
  redirectTo?: string;
  /** The ETag, in quotes. */
  etag: string;
  plain: Variant;
  /** The encodings that are ready. Absent for a file that is not to be compressed. */
  encoded?: Partial<Record<Encoding, Variant>>;
}

function variant(bytes: Variant["bytes"], headers: Record<string, string>): Variant {
  return { bytes, headers: { ...headers, "Content-Length": `${bytes.length}` } };
}

export function encodedVariant({ plain }: ServedFile, encoding: Encoding, bytes: Uint8Array) {
  return variant(bytes, { ...plain.headers, "Content-Encoding": encoding });
}

/** `hompy dev` sends nothing compressed. */
export function prepareFile(
  file: Omit<PublishedFile, "bytes">,
  bytes: Uint8Array,
  isCompressing = true,
): ServedFile {
  const { path, isVerbatim, redirectTo, brotli } = file;
  const etag = `"${createHash("sha256").update(bytes).digest("base64url").slice(0, 12)}"`;
  if (!isCompressing || redirectTo || !COMPRESSIBLE.test(file.headers["Content-Type"] ?? "")) {
    const plain = variant(bytes, { ...file.headers, ETag: etag, "Accept-Ranges": "bytes" });
    return { path, isVerbatim, redirectTo, etag, plain };
  }
  // A weak ETag, since all three encodings share it. Immutable files are never revalidated.
  const isImmutable = file.headers["Cache-Control"]?.includes("immutable");
  const headers = {
    ...file.headers,
    ...(!isImmutable && { ETag: `W/${etag}` }),
    Vary: "Accept-Encoding",
  };
  const served = { path, isVerbatim, etag, plain: variant(bytes, headers) };
  return { ...served, encoded: brotli ? { br: encodedVariant(served, "br", brotli) } : {} };
}

function send({ bytes, headers }: Variant, status: number): Response {
  const body = bytes instanceof Uint8Array ? (bytes as Uint8Array<ArrayBuffer>) : streamOf(bytes);
  return new Response(body, { status, headers });
}

function sendRange({ plain, etag }: ServedFile, request: Headers): Response {
  const size = plain.bytes.length;
  const range = byteRange(request, etag, size);
  if (range === undefined) return send(plain, 200);
  if (range === "unsatisfiable") return refuseRange(size);
  const headers = {
    ...plain.headers,
    "Content-Range": `bytes ${range.first}-${range.last}/${size}`,
  };
  const { bytes } = plain;
  const part =
    bytes instanceof Uint8Array
      ? bytes.subarray(range.first, range.last + 1)
      : { ...bytes, start: bytes.start + range.first, length: range.last + 1 - range.first };
  return send(variant(part, headers), 206);
}

export function respondWith(
  file: ServedFile,
  request: Headers,
  status: 200 | 404,
  compressed: (file: ServedFile, encoding: Encoding) => Variant | Promise<Variant>,
): Response | Promise<Response> {
  if (status === 200 && request.get("if-none-match")?.includes(file.etag)) {
    const { "Content-Length": _, ...headers } = file.plain.headers;
    return new Response(null, { status: 304, headers });
  }
  if (status === 200 && !file.encoded) return sendRange(file, request);
  const accepted = request.get("accept-encoding") ?? "";
  const encoding = file.encoded && ENCODINGS.find((name) => ACCEPTS[name].test(accepted));
  const sent = encoding ? (file.encoded?.[encoding] ?? compressed(file, encoding)) : file.plain;
  return sent instanceof Promise ? sent.then((ready) => send(ready, status)) : send(sent, status);
}
