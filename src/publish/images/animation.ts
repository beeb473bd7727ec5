// Animations that are not re-encoded: a long GIF, and those published as their first frame only.

/** About 50 frames of Full HD. A longer GIF is published as a GIF, since encoding takes minutes. */
export const MAX_ENCODED_GIF_PIXELS = 100_000_000;
/** About 480 frames of Full HD, which take a minute or more to encode. */
export const MAX_ANIMATION_PIXELS = 1_000_000_000;

export function frameLimitProblem(frames: number, size: { width: number; height: number }) {
  const fitting = Math.floor(MAX_ANIMATION_PIXELS / (size.width * size.height));
  if (frames <= fitting) return undefined;
  return `It has ${frames} frames, and at ${size.width}×${size.height} px the limit is ${fitting}. Shorten it, or scale it down.`;
}

const GIF = { image: 0x2c, extension: 0x21, frameControl: 0xf9, trailer: 0x3b };
const LOOP_EXTENSION = /^!\xFF\v(NETSCAPE2|ANIMEXTS1)\.0/;

/** Keeps a GIF's frames, timing and loop count, and drops its comments, XMP and trailing data. */
export function gifWithoutMetadata({ buffer, byteOffset, length }: Uint8Array): Buffer {
  const bytes = Buffer.from(buffer, byteOffset, length);
  const paletteBytes = (flags = 0) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let end = 13 + paletteBytes(bytes[10]);
  const kept = [bytes.subarray(0, end)];
  while (bytes[end] === GIF.image || bytes[end] === GIF.extension) {
    const start = end;
    const isImage = bytes[start] === GIF.image;
    end += isImage ? 11 + paletteBytes(bytes[start + 9]) : 2;
    // The data is a chain of blocks, each after its length, until a length of zero.
    while (bytes[end]) end += 1 + (bytes[end] ?? 0);
    const block = bytes.subarray(start, ++end);
    if (isImage || block[1] === GIF.frameControl || LOOP_EXTENSION.test(block.toString("latin1")))
      kept.push(block);
  }
  return Buffer.concat([...kept, Buffer.of(GIF.trailer)]);
}

/** sharp reads an animated PNG or AVIF as a single frame, so detect those from their bytes. */
export function apngAvifProblem({ buffer, byteOffset, length }: Uint8Array): string | undefined {
  const bytes = Buffer.from(buffer, byteOffset, length);
  const start = bytes.toString("latin1", 0, 12);
  const chunks = start.startsWith("\x89PNG") ? bytes.subarray(0, bytes.indexOf("IDAT")) : undefined;
  const isApng = chunks?.includes("\0\0\0\bacTL") && !chunks.includes("acTL\0\0\0\x01");
  const format = isApng ? "PNG" : start.endsWith("ftypavis") && "AVIF";
  return format ? `Convert the animated ${format} to WebP or GIF.` : undefined;
}
