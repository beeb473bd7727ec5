import sharp, { type Sharp } from "sharp";

export interface OwnPicture {
  image(): Sharp;
  width: number;
  height: number;
  /** It has a transparent background, which is trimmed away. Any other picture is a photo. */
  isCutOut: boolean;
}

/** Upright, and no larger than it is ever shown. */
export async function readOwnPicture(bytes: Uint8Array): Promise<OwnPicture> {
  const source = sharp(bytes, { failOn: "error" });
  const isDrawing = (await source.metadata()).format === "svg";
  const upright = await source
    .autoOrient()
    .resize(640, 640, { fit: "inside", withoutEnlargement: !isDrawing })
    .png({ compressionLevel: 0 })
    .toBuffer();
  const isCutOut = !(await sharp(upright).stats()).isOpaque;
  const { data, info } = await (isCutOut
    ? sharp(upright).trim({ background: "#0000" })
    : sharp(upright)
  ).toBuffer({ resolveWithObject: true });
  return { image: () => sharp(data), width: info.width, height: info.height, isCutOut };
}

/** As large as fits. What is much smaller is pixel art, and grows by whole pixels. */
export function fitted(own: OwnPicture, width: number, height: number): Sharp {
  const times = Math.floor(Math.min(width / own.width, height / own.height));
  return times > 1
    ? own.image().resize(own.width * times, null, { kernel: "nearest" })
    : own.image().resize(width, height, { fit: "inside" });
}
