import sharp from "sharp";
import { PlainError } from "../../model/build/problems";

const HEIF_BRAND = /^.{4}ftyp(hei[cx]|hev[cx]|m[is]f1)/s;
/** Above any phone's usual 12 to 50 megapixels. Decoding takes about 12 bytes of memory a pixel. */
const MAX_MEGAPIXELS = 110;

/** sharp cannot tag raw pixels with a profile, so this adds a JPEG's ICC segment directly. */
function withProfile(jpeg: Buffer, profile: Buffer): Buffer {
  const header = Buffer.from("\xFF\xE2..ICC_PROFILE\0\x01\x01", "latin1");
  const length = header.length - 2 + profile.length;
  if (length > 0xffff) return jpeg;
  header.writeUInt16BE(length, 2);
  return Buffer.concat([jpeg.subarray(0, 2), header, profile, jpeg.subarray(2)]);
}

/** Converts a HEIC, which sharp cannot decode, to a format that it can. Other files are unchanged. */
export async function withoutHeic(bytes: Uint8Array): Promise<Uint8Array> {
  if (!HEIF_BRAND.test(Buffer.from(bytes.subarray(0, 12)).toString("latin1"))) return bytes;
  const { compression, icc, hasAlpha, width, height } = await sharp(bytes).metadata();
  if (compression !== "hevc") return bytes;
  if (width * height > MAX_MEGAPIXELS * 1e6)
    throw new PlainError(`a HEIC may have ${MAX_MEGAPIXELS} megapixels at most`);
  // Imported lazily, since it compiles libheif.
  const { default: decode } = await import("heic-decode");
  const { data, ...size } = await decode({ buffer: bytes });
  const pixels = sharp(data, { raw: { ...size, channels: 4 } });
  if (hasAlpha) return pixels.png({ compressionLevel: 0 }).toBuffer();
  const jpeg = await pixels
    .jpeg({ quality: 100, chromaSubsampling: "4:4:4", optimiseCoding: false })
    .toBuffer();
  // An iPhone's colours are Display P3, and look washed out if they are read as sRGB.
  return icc ? withProfile(jpeg, icc) : jpeg;
}
