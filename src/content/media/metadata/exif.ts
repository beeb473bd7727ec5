// EXIF is a TIFF structure inside another file. It is found by its header rather than through each
// container, which also finds it in the previews and videos that phones append to a photo.

const TAGS = { exif: 0x8769, gps: 0x8825, timeTaken: 0x9003, timeDigitized: 0x9004 };
/** GPS tags for latitude, longitude, destination latitude and longitude, and area name. */
const LOCATION_TAGS = [0x02, 0x04, 0x14, 0x16, 0x1c];
/** TIFF's two byte orders, and the raw formats of Olympus and Panasonic. */
const HEADERS = ["II*\0", "MM\0*", "IIRO", "IIU\0"];
/** Bytes per value, indexed by TIFF field type. */
const VALUE_SIZES = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4];
const ENTRY_SIZE = 12;
const MAX_ENTRIES = 1000;

interface ExifEntry {
  at: number;
  tag: number;
  /** The offset and byte length of the entry's value. */
  start: number;
  size: number;
}

/** An image file directory: a count, the entries, and the offset of the next directory. */
interface Directory {
  at: number;
  entries: ExifEntry[];
  end: number;
}

class Tiff {
  private readonly view: DataView;
  private readonly isLittleEndian: boolean;

  constructor(readonly bytes: Buffer) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.isLittleEndian = bytes[0] === 0x49;
  }

  private short = (at: number) => this.view.getUint16(at, this.isLittleEndian);
  long = (at: number) =>
    at + 4 > this.bytes.length ? 0 : this.view.getUint32(at, this.isLittleEndian);

  directory(at: number): Directory | undefined {
    if (at < 8 || at + 2 > this.bytes.length) return undefined;
    const length = this.short(at);
    const end = at + 2 + length * ENTRY_SIZE;
    if (length > MAX_ENTRIES || end > this.bytes.length) return undefined;
    const entries = Array.from({ length }, (_, index) => {
      const entry = at + 2 + index * ENTRY_SIZE;
      const size = (VALUE_SIZES[this.short(entry + 2)] ?? 0) * this.long(entry + 4);
      const start = size > 4 ? this.long(entry + 8) : entry + 8;
      return { at: entry, tag: this.short(entry), start, size };
    });
    return { at, entries, end };
  }

  /** The directory of each page, and their EXIF directories. */
  directories(): Directory[] {
    // A set, since a damaged file's offsets may loop.
    const offsets = new Set([this.long(4)]);
    const found: Directory[] = [];
    for (const offset of offsets) {
      const directory = this.directory(offset);
      if (!directory) continue;
      found.push(directory);
      offsets.add(this.long(directory.end));
      for (const { start } of pointers(directory, TAGS.exif)) offsets.add(this.long(start));
    }
    return found;
  }

  /** Zeroes the directory and its values in place, so that other offsets stay valid. */
  erase({ at, entries, end }: Directory): void {
    for (const { start, size } of entries) this.bytes.fill(0, start, start + size);
    this.bytes.fill(0, at, end);
  }
}

const pointers = ({ entries }: Directory, wanted: number) =>
  entries.filter(({ tag, size }) => tag === wanted && size === 4);

function* tiffsIn(bytes: Buffer): Generator<{ tiff: Tiff; before: string }> {
  for (const header of HEADERS) {
    for (let at = bytes.indexOf(header); at >= 0; at = bytes.indexOf(header, at + 1)) {
      const before = bytes.toString("latin1", Math.max(0, at - 10), at);
      // Stop at the end of a JPEG's segment, so that a bad offset cannot reach the pixel data.
      const isSegment = /^\xFF\xE1..Exif\0.$/s.test(before);
      const end = isSegment ? at - 8 + bytes.readUInt16BE(at - 8) : undefined;
      yield { tiff: new Tiff(bytes.subarray(at, end)), before };
    }
  }
}

/** When the photo was taken, by the camera's clock: "2023:01:02 10:15:00". */
export function exifTimeOf(bytes: Buffer): string | undefined {
  for (const { tiff } of tiffsIn(bytes)) {
    const time = tiff
      .directories()
      .flatMap(({ entries }) => entries)
      .filter(({ tag }) => tag === TAGS.timeTaken || tag === TAGS.timeDigitized)
      .map(({ start }) => tiff.bytes.toString("latin1", start, start + 19))
      .find((text) => /^[12]\d{3}(\D\d\d){5}$/.test(text));
    if (time) return time;
  }
  return undefined;
}

/** Erases, in place, each GPS directory with a location. Returns false if one is damaged. */
export function eraseExifLocation(bytes: Buffer): boolean {
  for (const { tiff, before } of tiffsIn(bytes)) {
    // Canon's CR3 keeps the GPS directory as a TIFF structure of its own.
    const offsets = before.endsWith("CMT4")
      ? [tiff.long(4)]
      : tiff
          .directories()
          .flatMap((one) => pointers(one, TAGS.gps).map(({ start }) => tiff.long(start)));
    for (const offset of offsets.filter(Boolean)) {
      const gps = tiff.directory(offset);
      if (!gps) return false;
      if (!gps.entries.some(({ tag }) => LOCATION_TAGS.includes(tag))) continue;
      const isValid = ({ start, size }: ExifEntry) =>
        start >= 8 && start + size <= tiff.bytes.length;
      if (!gps.entries.every(isValid)) return false;
      tiff.erase(gps);
    }
  }
  return true;
}
