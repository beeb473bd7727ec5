// Recognises images named by a camera, phone or chat app, and sorts them by capture time.
import { extensionOf, type ListedFile } from "../../model/build/files";
import { isPicture } from "../folder/fileNames";
import { stemOf } from "../folder/listing";
import { exifTimeOf } from "../media/metadata/exif";
import type { ReadingContext } from "../site/reading";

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
  // With no prefix, require a full date, since "2024 portrait" is a name that the owner chose.
  new RegExp(`^\\d{4}-?\\d\\d-?\\d\\d(?:[-_ ]| at )?\\d(?:\\P{L}|${SUFFIXES})*$`, "iu"),
  /^[\da-f-]{20,}$/i,
  // DCF, the camera standard: four capitals or digits, then a number. Excludes "XMAS2023".
  /^[A-Z\d_]{4}(?!19|20)\d{4}$/,
];
/** A JPEG's EXIF segment is at most 64 kB, and is at or near the start of the file. */
const JPEG_HEAD_BYTES = 128 * 1024;

export const isCameraName = (name: string) => CAMERA_NAMES.some((one) => one.test(stemOf(name)));

/** The capture time as sortable digits. Chat apps strip EXIF, but put the time in the name. */
function timeTaken(file: ListedFile, { listing, cached }: ReadingContext): string | undefined {
  // A short number, as in "2.jpg", is the owner's manual ordering.
  if (!isPicture(file.name) || !isCameraName(file.name) || !/\d{4}/.test(stemOf(file.name)))
    return undefined;
  const isJpeg = extensionOf(file.name).startsWith("j");
  const read = () => (isJpeg ? listing.head(file, JPEG_HEAD_BYTES) : Buffer.from(file.read()));
  const inName = /(?<!\d)20\d\d-?[01]\d-?[0-3]\d(?!\d)(?:\D{1,4}\d\d\D?\d\d\D?\d\d)?/;
  try {
    const exif = cached(`taken ${file.stamp}`, () => exifTimeOf(read()));
    return (exif ?? inName.exec(stemOf(file.name))?.[0])?.replace(/\D/g, "");
  } catch {
    // The publish step reports unreadable files.
    return undefined;
  }
}

/** Sorts the camera files that have a capture time. Every other file keeps its index. */
export function inOrderTaken(files: ListedFile[], reading: ReadingContext): ListedFile[] {
  const timed = files.map((file) => ({ file, time: timeTaken(file, reading) ?? "" }));
  const sorted = timed
    .filter(({ time }) => time)
    .sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time));
  return timed.map(({ file, time }) => (time ? (sorted.shift()?.file ?? file) : file));
}
