// A PNG's metadata has checksums, and may be compressed or written as hexadecimal text.
import { crc32, deflateSync, inflateSync } from "node:zlib";
import { MEGABYTE } from "../../folder/folder";

const SIGNATURE_SIZE = 8;
const METADATA_CHUNKS = ["eXIf", "exIf", "tEXt", "zTXt", "iTXt"];
/** A text chunk's keyword and flags. */
const TEXT_HEADERS: Record<string, RegExp> = {
  tEXt: /^[^\0]*\0/,
  zTXt: /^[^\0]*\0\0/,
  iTXt: /^[^\0]*\0..[^\0]*\0[^\0]*\0/s,
};

type Erase = (bytes: Buffer) => void;

function chunkOf(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** ImageMagick's and GIMP's raw profile: an optional name, a length, and lines of hex digits. */
function eraseInRawProfile(text: Buffer, erase: Erase): void {
  const start = /^\n?.*?\n\s*\d{1,10}\s*\n/.exec(text.toString("latin1", 0, 100))?.[0].length;
  if (start === undefined) throw new Error("a profile has no header");
  const lines = text.toString("latin1", start);
  const profile = Buffer.from(lines.replace(/\s/g, ""), "hex");
  const before = Buffer.from(profile);
  erase(profile);
  if (profile.equals(before)) return;
  const digits = profile.toString("hex");
  let next = 0;
  text.write(
    lines.replace(/\S/g, (digit) => digits[next++] ?? digit),
    start,
    "latin1",
  );
}

/** Returns undefined to drop a chunk that is one GPS field, such as "exif:GPSLatitude". */
function erasedData(type: string, data: Buffer, erase: Erase): Buffer | undefined {
  const header = TEXT_HEADERS[type]?.exec(data.toString("latin1", 0, 1000))?.[0] ?? "";
  const [keyword = ""] = header.split("\0");
  if (/^(\w+:)?GPS/i.test(keyword)) return undefined;
  const isCompressed = type === "zTXt" || (type === "iTXt" && data[keyword.length + 1] === 1);
  const stored = data.subarray(header.length);
  const text = isCompressed ? inflateSync(stored, { maxOutputLength: 64 * MEGABYTE }) : stored;
  const erased = Buffer.from(text);
  if (keyword.startsWith("Raw profile type")) eraseInRawProfile(erased, erase);
  else erase(erased);
  if (erased.equals(text)) return data;
  return Buffer.concat([
    data.subarray(0, header.length),
    isCompressed ? deflateSync(erased) : erased,
  ]);
}

/** The PNG with `erase` applied to its metadata. Throws if that cannot be decoded. */
export function erasedPng(bytes: Buffer, erase: Erase): Buffer {
  const parts = [bytes.subarray(0, SIGNATURE_SIZE)];
  let at = SIGNATURE_SIZE;
  while (at + 12 <= bytes.length) {
    const chunk = bytes.subarray(at, at + 12 + bytes.readUInt32BE(at));
    if (chunk.length < 12 + bytes.readUInt32BE(at)) break;
    const [type, data] = [chunk.toString("latin1", 4, 8), chunk.subarray(8, -4)];
    const erased = METADATA_CHUNKS.includes(type) ? erasedData(type, data, erase) : data;
    if (erased) parts.push(erased === data ? chunk : chunkOf(type, erased));
    at += chunk.length;
  }
  // Trailing data after the last complete chunk.
  const rest = Buffer.from(bytes.subarray(at));
  erase(rest);
  return Buffer.concat([...parts, rest]);
}
