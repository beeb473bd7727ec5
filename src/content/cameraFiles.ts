// The pictures that a camera, a phone or a chat program has named.
import { extensionOf, type ListedFile } from "../model/files";
import { stemOf } from "./listing";
import { exifTimeOf } from "./metadata/exif";
import { isPicture } from "./pictures";
import type { Reading } from "./reading";

const PREFIXES = [
  "img(?:_e|p)?|imag|mvimg|pano|burst|pict?|p|pxl|wp|win|sam|cimg|dsc[fn]?|dji|gopr|g[hxs]?",
  "image|photo|fb_img|received|signal|snapchat|mmexport|kakaotalk(?:_photo)?|whatsapp image",
  "screen ?shot(?: from)?|스크린샷|화면 캡처",
].join("|");
const SUFFIXES =
  "at|[ap]m|오전|오후|wa|mp|hdr|pano|burst|cover|portrait|night|bokeh|ios|pro|raw|original|edit(?:ed)?|copy|scaled|[nod]";
const CAMERA_NAMES = [
  /^(?:img|dsc[fn]?|pxl|dji|p|image|photo|screen ?shot)?[-_ ]?\d(?:\P{L}|at|[ap]m|mp)*$/iu,
  new RegExp(`^(?:${PREFIXES})[-_ ]?\\d{4}(?:\\P{L}|${SUFFIXES})*$`, "iu"),
  // With no prefix it takes a whole date, since "2024 portrait" is an owner's name.
  new RegExp(`^\\d{4}-?\\d\\d-?\\d\\d(?:[-_ ]| at )?\\d(?:\\P{L}|${SUFFIXES})*$`, "iu"),
  /^[\da-f-]{20,}$/i,
  // The cameras' standard, DCF: four capitals or digits, and a number. "XMAS2023" is an owner's.
  /^[A-Z\d_]{4}(?!19|20)\d{4}$/,
];
/** A JPEG's EXIF segment has up to 64 kB, and comes first or nearly so. */
const JPEG_HEAD = 128 * 1024;

export const isCameraName = (name: string) => CAMERA_NAMES.some((one) => one.test(stemOf(name)));

/** As digits from the year down. Chat programs remove EXIF data, but put the time in the name. */
function timeTaken(file: ListedFile, { listing, memo }: Reading): string | undefined {
  // A short number, as in "2.jpg", is the owner's own order.
  if (!isPicture(file.name) || !isCameraName(file.name) || !/\d{4}/.test(stemOf(file.name)))
    return undefined;
  const isJpeg = extensionOf(file.name).startsWith("j");
  const read = () => (isJpeg ? listing.head(file, JPEG_HEAD) : Buffer.from(file.read()));
  const inName = /(?<!\d)20\d\d-?[01]\d-?[0-3]\d(?!\d)(?:\D{1,4}\d\d\D?\d\d\D?\d\d)?/;
  try {
    const exif = memo(`taken ${file.stamp}`, () => exifTimeOf(read()));
    return (exif ?? inName.exec(stemOf(file.name))?.[0])?.replace(/\D/g, "");
  } catch {
    // Publishing reports a file that cannot be read.
    return undefined;
  }
}

/** Camera files with a known time trade places among themselves. Every other file keeps its place. */
export function inOrderTaken(files: ListedFile[], reading: Reading): ListedFile[] {
  const timed = files.map((file) => ({ file, time: timeTaken(file, reading) ?? "" }));
  const sorted = timed
    .filter(({ time }) => time)
    .sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time));
  return timed.map(({ file, time }) => (time ? (sorted.shift()?.file ?? file) : file));
}
