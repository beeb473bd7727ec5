// Cloudflare's static assets ignore Range headers, and Safari plays no media without them.
import { byteRange, refuseRange } from "../api/byteRange";
import type { MediaFile } from "../model/build/cloudflare";
import type { Fetcher } from "./platform";

/** Large, because each read uses some of the free plan's 10 ms of CPU time. */
const READ_BYTES = 512 * 1024;
/** A longer range gets this much, as HTTP allows, and the player then asks for the rest. */
const MAX_PART_BYTES = 4 * 1024 * 1024;

/** A Workers global, and the only way to give a streamed response a Content-Length. */
declare const FixedLengthStream: new (length: number) => TransformStream<Uint8Array, Uint8Array>;

/** Reads into one buffer again and again, since allocating costs as much as copying. */
function slice(body: ReadableStream<Uint8Array>, first: number, end: number) {
  const { readable, writable } = new FixedLengthStream(end - first);
  async function pump(): Promise<void> {
    const reader = body.getReader({ mode: "byob" });
    let [position, buffer] = [0, new ArrayBuffer(Math.min(READ_BYTES, end))];
    async function read(until: number): Promise<Uint8Array> {
      const min = Math.min(READ_BYTES, until - position);
      const { value } = await reader.read(new Uint8Array(buffer, 0, min), { min });
      if (!value?.length) throw new Error("The file is shorter than it was at the build.");
      [position, buffer] = [position + value.length, value.buffer];
      return value;
    }
    while (position < first) await read(first);
    const writer = writable.getWriter();
    while (position < end) await writer.write(await read(end));
    await Promise.all([writer.close(), reader.cancel()]);
  }
  // A player drops its request at each seek.
  pump().catch((error: unknown) => writable.abort(error).catch(() => {}));
  return readable;
}

export async function serveMedia(request: Request, file: MediaFile, assets: Fetcher) {
  const plain = new Request(request);
  plain.headers.delete("range");
  const whole = await assets.fetch(plain);
  if (whole.status !== 200) return whole;
  const headers = new Headers(whole.headers);
  headers.set("Content-Type", file.type);
  headers.set("Accept-Ranges", "bytes");

  const range = byteRange(request.headers, headers.get("etag"), file.size);
  if (range === undefined || !whole.body) return new Response(whole.body, { headers });
  if (range === "unsatisfiable") {
    await whole.body.cancel();
    return refuseRange(file.size);
  }
  const { first } = range;
  const isWhole = range.last + 1 - first === file.size;
  const last = isWhole ? range.last : Math.min(range.last, first + MAX_PART_BYTES - 1);
  headers.set("Content-Range", `bytes ${first}-${last}/${file.size}`);
  // The runtime passes an untouched body on by itself, at next to no CPU time.
  if (isWhole) return new Response(whole.body, { status: 206, headers });
  headers.delete("Content-Length");
  return new Response(slice(whole.body, first, last + 1), { status: 206, headers });
}
