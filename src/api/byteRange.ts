interface ByteRange {
  first: number;
  last: number;
}

/**
 * Parses a request's `Range` for the file with this ETag. Multiple ranges, a malformed header and a
 * stale `If-Range` give `undefined`: HTTP allows sending the whole file instead.
 */
export function byteRange(
  request: Headers,
  etag: string | null,
  size: number,
): ByteRange | "unsatisfiable" | undefined {
  if ((request.get("if-range") ?? etag) !== etag) return undefined;
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(request.get("range") ?? "") ?? [];
  if (!from && !to) return undefined;
  if (from && to && Number(to) < Number(from)) return undefined;
  const first = from ? Number(from) : Math.max(0, size - Number(to));
  const last = from && to ? Math.min(Number(to), size - 1) : size - 1;
  return first < size ? { first, last } : "unsatisfiable";
}

export function refuseRange(size: number): Response {
  return new Response(null, { status: 416, headers: { "Content-Range": `bytes */${size}` } });
}
