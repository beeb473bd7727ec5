// Removes the GPS position from a photo or a video, without touching its pixels or other metadata.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the patterns match binary formats.
import { PlainError } from "../../../model/build/problems";
import { eraseExifLocation } from "./exif";
import { erasedPng } from "./png";

/** Signatures of JPEG, PNG, GIF, WebP, TIFF and raw photos, PSD, JPEG XL, HEIC, AVIF and videos. */
const MEDIA_SIGNATURE =
  /^(\xFF\xD8\xFF|\x89PNG|GIF8|RIFF.{4}WEBP|II[*+U]\0|IIRO|MM\0[*+]|FUJIFILM|8BPS|.{4}(ftyp|mdat)|\0...(JXL |moov|wide|free|skip)|\x1A\x45\xDF\xA3)/s;
const MOVIE_BOX = /\0...moov/s;

/** Such as exif:GPSLatitude, and a drone's drone-dji:Longitude. */
const XMP_NAME = String.raw`[\w-]{1,40}:(?:GPS\w*|\w*(?:Latitude|Longt?itude))`;
/** No control characters, so that a match never spans the header of a JPEG segment. */
const XMP_TEXT = String.raw`[^\0-\x08]{0,500}?`;
const XMP_PROPERTY = new RegExp(
  String.raw`(?<=\s)${XMP_NAME}\s*=\s*(["'])${XMP_TEXT}\1|<(${XMP_NAME})(?:\s[^<>\0]*)?(?:/>|>${XMP_TEXT}</\2>)`,
  "gi",
);
const XMP_COORDINATE =
  /:\w{0,20}(?:Latitude|Longt?itude|GPSCoordinates)\s*(?:=\s*["']|>)\s*[-+\d]/i;

/** A QuickTime value in ISO 6709, such as "+37.5665+126.9780/". Its length or type precedes it. */
const ISO_6709 =
  /(?<=\0.{0,3})[+-]\d{1,6}(?:\.\d+)?[+-]\d{1,7}\.\d+(?:[+-][\d.]+)?(?:CRS\w+)?\/?/gs;
/** 3GPP's box, which ffmpeg writes: a small size, the type, and a zero version. */
const LOCATION_BOX = /\0\0[\0\x01].loci\0{4}/gs;

/** Location data that is interleaved with the media, or in a format that is not supported here. */
const UNREMOVABLE: [RegExp, string][] = [
  [
    /GPS5l\x14|GPS9\? |GPRI\?.\0[\x01-\x1F]|stsd\0{7}.\0\0..(camm|djmd)|freeGPS |\$G[PN]RMC,\d|\[latitude ?: ?-?\d/s,
    "a GPS track",
  ],
  [/LOCATION(?:-\w+)?D[\x87z].{1,12}[+-]\d+\.\d+[+-]\d/s, "a location tag"],
  [
    /%\x88[\x04\r\x10\x12]\0\x01\0{7}(?<=^II\+.*)|\x88%\0[\x04\r\x10\x12]\0{7}\x01(?<=^MM\0\+.*)/s,
    "BigTIFF GPS data",
  ],
  [/brob(Exif|xml )/, "compressed metadata that may hold a location"],
  [/\xFF\xE1..FLIR\0(?=.*WGS84)/s, "a thermal camera's GPS position"],
  [/G\0P\0S\0L\0a\0t\0i\0t\0u\0d\0e/, "a GPS position in UTF-16"],
];

export const isMedia = (head: Buffer) => MEDIA_SIGNATURE.test(head.toString("latin1"));

function refuse(what: string): never {
  throw new PlainError(`it has ${what}, which cannot be removed`);
}

/** Overwrites in place, so that every length and offset in the file stays valid. */
function erase(bytes: Buffer): void {
  if (!eraseExifLocation(bytes)) refuse("damaged GPS data");
  const text = bytes.toString("latin1");
  for (const [pattern, what] of UNREMOVABLE) if (pattern.test(text)) refuse(what);
  const blank = (pattern: RegExp) => {
    for (const { index, 0: found } of text.matchAll(pattern))
      bytes.fill(" ", index, index + found.length);
  };
  if (XMP_COORDINATE.test(text)) {
    blank(XMP_PROPERTY);
    if (XMP_COORDINATE.test(bytes.toString("latin1"))) refuse("a GPS position in damaged XMP");
  }
  if (!MOVIE_BOX.test(text)) return;
  blank(ISO_6709);
  for (const { index } of text.matchAll(LOCATION_BOX)) {
    const box = bytes.subarray(index, index + bytes.readUInt32BE(index));
    box.fill(0, 4).write("free", 4);
  }
}

/** A copy without the location. Throws a PlainError when there is one that cannot be removed. */
export function eraseLocation(original: Uint8Array): Buffer {
  const bytes = Buffer.from(original);
  if (bytes.toString("latin1", 0, 4) === "\x89PNG") return erasedPng(bytes, erase);
  erase(bytes);
  return bytes;
}
