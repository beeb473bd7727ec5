import { read } from "node:fs";
import { promisify } from "node:util";

const READ_BYTES = 256 * 1024;

/** A byte range of the spool file. */
export interface Extent {
  start: number;
  length: number;
  /** The spool's file descriptor, set by `openSpool`. */
  descriptor?: number;
}

export function streamOf({ descriptor = -1, start, length }: Extent): ReadableStream<Uint8Array> {
  let sent = 0;
  async function pull(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    const chunk = Buffer.alloc(Math.min(READ_BYTES, length - sent));
    const { bytesRead } = await promisify(read)(descriptor, chunk, 0, chunk.length, start + sent);
    sent += bytesRead;
    stream.enqueue(chunk.subarray(0, bytesRead));
    if (sent === length || bytesRead === 0) stream.close();
  }
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

export async function readWhole(bytes: Uint8Array | Extent): Promise<Uint8Array> {
  if (bytes instanceof Uint8Array) return bytes;
  const { descriptor = -1, start, length } = bytes;
  const { buffer, bytesRead } = await promisify(read)(
    descriptor,
    Buffer.alloc(length),
    0,
    length,
    start,
  );
  return buffer.subarray(0, bytesRead);
}
