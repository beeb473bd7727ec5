// Detects animations that are published as their first frame only, and says how to fix each.

/** About 480 frames of Full HD, which take a minute or more to encode. */
export const MAX_ANIMATION_PIXELS = 1_000_000_000;

export function frameLimitProblem(frames: number, size: { width: number; height: number }) {
  const fitting = Math.floor(MAX_ANIMATION_PIXELS / (size.width * size.height));
  if (frames <= fitting) return undefined;
  return `It has ${frames} frames, and at ${size.width}×${size.height} px the limit is ${fitting}. Shorten it, or scale it down.`;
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
