import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { siteFolder } from "../../../../test/building";
import { png } from "../../../../test/documents";
import { removeFolders } from "../../../../test/folders";
import { PlainError } from "../../../model/build/problems";
import { loadSite } from "../../loadSite";
import { eraseLocation } from "./eraseLocation";

afterAll(removeFolders);

const XMP = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description xmlns:exif="http://ns.adobe.com/exif/1.0/" exif:GPSLatitude="37,33.9906N" exif:UserComment="Kept">
<exif:GPSLongitude>126,58.6806E</exif:GPSLongitude></rdf:Description></rdf:RDF></x:xmpmeta>`;
/** The latitude's seconds, 59.4321, as sharp writes their numerator. */
const SECONDS = Buffer.from(Uint32Array.of(594321).buffer);
const binary = (text) => Buffer.from(text, "latin1");
const size = (length) => Buffer.from(Uint32Array.of(length).buffer).reverse();

async function photo(format) {
  return sharp(await png())
    .withExif({ IFD0: { Artist: "Ada" }, IFD3: { GPSLatitude: "37/1 33/1 594321/10000" } })
    .withMetadata({ orientation: 6 })
    .withIccProfile("p3")
    .withXmp(XMP)
    .toFormat(format)
    .toBuffer();
}

function box(type, ...inside) {
  const data = Buffer.concat(inside.map(binary));
  return Buffer.concat([size(data.length + 8), binary(type), data]);
}
const movie = (...boxes) =>
  Buffer.concat([box("ftyp", "qt  "), box("mdat", "+11.1+111.1/"), box("moov", ...boxes)]);

async function pngWith(type, ...data) {
  const [plain, body] = [await png(), Buffer.concat([type, ...data].map(binary))];
  const chunk = [size(body.length - 4), body, size(crc32(body))];
  return Buffer.concat([plain.subarray(0, 33), ...chunk, plain.subarray(33)]);
}

function chunksOf(bytes) {
  const chunks = new Map();
  for (let at = 8; at < bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const body = bytes.subarray(at + 4, at + 8 + bytes.readUInt32BE(at));
    expect(bytes.readUInt32BE(at + 4 + body.length)).toBe(crc32(body));
    chunks.set(body.toString("latin1", 0, 4), body.subarray(4));
  }
  return chunks;
}

async function published(bytes) {
  const folder = siteFolder("publicFiles: public", { "public/file": bytes });
  const { content, diagnostics } = await loadSite(folder);
  const read = content.files.public[0]?.file.read();
  expect(readFileSync(join(folder, "public/file")).equals(bytes)).toBe(true);
  return { bytes: read, notes: diagnostics.filter(({ file }) => file === "public/file") };
}

test.each(["jpeg", "png", "webp", "avif"])(
  "a %s loses its position, and nothing else",
  async (format) => {
    const original = await photo(format);
    const { bytes, notes } = await published(original);
    const [before, after] = await Promise.all(
      [original, bytes].map((one) => sharp(one).metadata()),
    );
    expect([before.exif.includes(SECONDS), after.exif.includes(SECONDS)]).toEqual([true, false]);
    expect(after.exif.includes("Ada")).toBe(true);
    expect(String(after.xmp)).not.toMatch(/GPS|9906|6806/);
    expect(String(after.xmp)).toContain('exif:UserComment="Kept"');
    expect([after.icc, after.orientation]).toEqual([before.icc, before.orientation]);
    expect(await sharp(bytes).raw().toBuffer()).toEqual(await sharp(original).raw().toBuffer());
    expect(notes).toMatchObject([
      { severity: "note", message: expect.stringContaining("without its GPS") },
    ]);
    if (format === "png") chunksOf(bytes);
  },
);

test("a TIFF in big-endian order loses the position of a later page", async () => {
  const pages = "MM\0*\0\0\0\b\0\0\0\0\0\x0E\0\x01\x88\x25\0\x04\0\0\0\x01\0\0\0\x20\0\0\0\0";
  const gps = "\0\x01\0\x02\0\x05\0\0\0\x01\0\0\0\x32\0\0\0\0LATITUDE";
  const { bytes } = await published(binary(`${pages}${gps}pixels`));
  expect(bytes).toEqual(binary(`${pages}${"\0".repeat(gps.length)}pixels`));
});

test("a PNG's hexadecimal profile and its coordinate chunks lose the position", async () => {
  const { exif } = await sharp(await photo("jpeg")).metadata();
  const profile = `\ngeneric profile\n  ${exif.length} \n${exif.toString("hex").replace(/.{72}/g, "$&\n")}\n`;
  const keyword = "Raw profile type exif\0\0";
  const { bytes } = await published(await pngWith("zTXt", keyword, deflateSync(profile)));
  const text = String(inflateSync(chunksOf(bytes).get("zTXt").subarray(keyword.length)));
  const erased = Buffer.from(text.split("\n").slice(3).join(""), "hex");
  expect([erased.includes(SECONDS), erased.includes("Ada")]).toEqual([false, true]);
  const named = await published(await pngWith("tEXt", "exif:GPSLatitude\0", "37/1"));
  expect(named.bytes).toEqual(await png());
});

test("a video loses its position, also as the tail of a motion photo", async () => {
  const video = movie(
    box("udta", box("©xyz", "\0\x12\x15\xC7+37.5665+126.9780/"), box("loci", "\0\0\0\0..PLACE")),
    box("ilst", box("data", "\0\0\0\x01\0\0\0\0+37.5665+126.9780+012.000/")),
  );
  for (const original of [video, Buffer.concat([await photo("jpeg"), video])]) {
    const { bytes } = await published(original);
    expect(bytes.toString("latin1")).not.toMatch(/5665|9780|012\.0|PLACE/);
    expect([bytes.length, bytes.includes("mdat+11.1+111.1/")]).toEqual([original.length, true]);
  }
});

test.each([
  ["a GPS track", () => movie(box("udta", "GPS5l\x14\0\x12"))],
  ["a location tag", () => binary("\x1A\x45\xDF\xA3LOCATIOND\x87\x92+37.5665+126.9780/")],
  ["BigTIFF GPS data", () => binary(`II+\0....\x25\x88\x04\0\x01${"\0".repeat(7)}`)],
  ["damaged GPS data", () => binary("MM\0*\0\0\0\b\0\x01\x88\x25\0\x04\0\0\0\x01\0\0\x70\0")],
  ["damaged XMP", () => pngWith("tEXt", "XML:com.adobe.xmp\0", "<exif:GPSLatitude>37,33N")],
  ["cannot be read", () => pngWith("zTXt", "Raw profile type exif\0\0", "no deflate")],
])("a file is withheld for: %s", async (reason, make) => {
  const { bytes, notes } = await published(await make());
  expect(bytes).toBeUndefined();
  expect(notes).toMatchObject([{ isWithheld: true, message: expect.stringContaining(reason) }]);
});

test("a picture with no position, and a text about one, stay as they are", async () => {
  for (const original of [await png(), Buffer.from(`The free tool writes ${XMP}`)])
    expect(await published(original)).toEqual({ bytes: original, notes: [] });
});

test("a damaged EXIF segment is refused, or erased without a change to the pixels' bytes", async () => {
  const original = await photo("jpeg");
  const start = original.indexOf("Exif\0\0") + 6;
  const end = start - 8 + original.readUInt16BE(start - 8);
  const edit = fc.tuple(fc.integer({ min: start, max: end - 1 }), fc.nat(255));
  let erasures = 0;
  const property = fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
    const damaged = Buffer.from(original);
    for (const [at, value] of edits) damaged[at] = value;
    const pixels = original.subarray(original.indexOf("</x:xmpmeta>"));
    let erased = original;
    try {
      erased = eraseLocation(damaged);
      erasures++;
    } catch (error) {
      expect(error).toBeInstanceOf(PlainError);
    }
    expect(erased.subarray(-pixels.length).equals(pixels)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(erasures).toBeGreaterThan(0);
});
