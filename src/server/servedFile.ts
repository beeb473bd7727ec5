import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { byteRange, refuseRange } from "../api/byteRange";
import type { PublishedFile } from "../model/build/files";
import { type Extent, streamOf } from "./extent";

/** Brotli's top quality would take a minute for 1,000 posts, and save only 10% of their size. */
const FAST_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };
const COMPRESSIBLE = /^text\/|xml|json|wasm/;
/** Matches an encoding in Accept-Encoding, unless it has q=0. */
const encodingRegex = (name: string) =>
  new RegExp(String.raw`\b${name}\b(?! *; *q=0(\.0*)? *(,|$))`, "i");
const ACCEPTS = { br: encodingRegex("br"), gzip: encodingRegex("gzip") };

/** One encoding of a file, with its precomputed response headers. */
interface Variant {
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
  /** Smallest first. */
  encoded: (Variant & { encoding: keyof typeof ACCEPTS })[];
}

function variant(bytes: Variant["bytes"], headers: Record<string, string>): Variant {
  return { bytes, headers: { ...headers, "Content-Length": `${bytes.length}` } };
}

/** `hompy dev` skips compression, since it takes longer than the build. */
export async function prepareFile(file: PublishedFile, isCompressing = true): Promise<ServedFile> {
  const { path, bytes, isBulk, isVerbatim, redirectTo } = file;
  const etag = `"${createHash("sha256").update(bytes).digest("base64url").slice(0, 12)}"`;
  if (!isCompressing || redirectTo || !COMPRESSIBLE.test(file.headers["Content-Type"] ?? "")) {
    const plain = variant(bytes, { ...file.headers, ETag: etag, "Accept-Ranges": "bytes" });
    return { path, isVerbatim, redirectTo, etag, plain, encoded: [] };
  }
  // A weak ETag, since all three encodings share it. Immutable files are never revalidated.
  const isImmutable = file.headers["Cache-Control"]?.includes("immutable");
  const headers = {
    ...file.headers,
    ...(!isImmutable && { ETag: `W/${etag}` }),
    Vary: "Accept-Encoding",
  };
  const encode = async (
    encoding: keyof typeof ACCEPTS,
    compressed: Uint8Array | Promise<Uint8Array>,
  ) => ({
    encoding,
    ...variant(await compressed, { ...headers, "Content-Encoding": encoding }),
  });
  const encoded = await Promise.all([
    encode("br", file.brotli ?? promisify(brotliCompress)(bytes, isBulk ? FAST_BROTLI : {})),
    encode("gzip", promisify(gzip)(bytes, { level: isBulk ? 6 : 9 })),
  ]);
  return { path, isVerbatim, etag, plain: variant(bytes, headers), encoded };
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

export function respondWith(file: ServedFile, request: Headers, status: 200 | 404): Response {
  if (status === 200 && request.get("if-none-match")?.includes(file.etag)) {
    const { "Content-Length": _, ...headers } = file.plain.headers;
    return new Response(null, { status: 304, headers });
  }
  if (status === 200 && file.encoded.length === 0) return sendRange(file, request);
  const accepted = request.get("accept-encoding") ?? "";
  const encoded = file.encoded.find(({ encoding }) => ACCEPTS[encoding].test(accepted));
  return send(encoded ?? file.plain, status);
}
