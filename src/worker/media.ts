// Cloudflare's static assets ignore Range headers, and Safari plays no media without them.
import { byteRange, refuseRange } from "../api/byteRange";
import type { MediaFile } from "../model/build/cloudflare";
import type { Fetcher } from "./platform";

/** Large, because each read uses some of the free plan's 10 ms of CPU time. */
const READ_BYTES = 512 * 1024;

/** A Workers global, and the only way to give a streamed response a Content-Length. */
declare const FixedLengthStream: new (length: number) => TransformStream<Uint8Array, Uint8Array>;

function slice(body: ReadableStream<Uint8Array>, first: number, end: number) {
  const reader = body.getReader({ mode: "byob" });
  let position = 0;
  async function read(until: number): Promise<Uint8Array> {
    const min = Math.min(READ_BYTES, until - position);
    const { value } = await reader.read(new Uint8Array(min), { min });
    if (!value?.length) throw new Error("The file is shorter than it was at the build.");
    position += value.length;
    return value;
  }
  const part = new ReadableStream<Uint8Array>({
    async pull(controller) {
      while (position < first) await read(first);
      controller.enqueue(await read(end));
      if (position < end) return;
      controller.close();
      await reader.cancel();
    },
    cancel: () => reader.cancel(),
  });
  return part.pipeThrough(new FixedLengthStream(end - first));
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
  const { first, last } = range;
  headers.set("Content-Range", `bytes ${first}-${last}/${file.size}`);
  headers.delete("Content-Length");
  return new Response(slice(whole.body, first, last + 1), { status: 206, headers });
}
