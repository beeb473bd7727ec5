import sharp from "sharp";
import { CARD_SIZE } from "../../../model/pages/linkPreview";
import type { Typeface } from "../../fonts/typeface";
import { textOutline } from "./textOutline";

const { width, height } = CARD_SIZE;
const BAR = 92;
const FOOT = 64;
const BORDER = 10;

function frame(font: Typeface, title: string, byline: string): Buffer {
  // Skip text that the font has no glyphs for. The preview's title still has it.
  const text = (words: string, baseline: number, size: number, room: number) =>
    textOutline(font, font.canSet(words) ? words : "", {
      ...{ x: 32, baseline, size, smallest: 28, width: room, fill: "#fff" },
    });
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
<linearGradient id="t" x2="0" y2="1"><stop stop-color="#0058ee"/><stop offset=".05" stop-color="#3593ff"/><stop offset=".24" stop-color="#0054e3"/><stop offset=".76" stop-color="#026afe"/><stop offset="1" stop-color="#003092"/></linearGradient>
<rect width="${width}" height="${height}" fill="none" stroke="#0831d9" stroke-width="${2 * BORDER}"/>
<rect width="${width}" height="${BAR}" fill="url(#t)"/>
<rect y="${height - FOOT}" width="${width}" height="${FOOT}" fill="url(#t)"/>
<g stroke="#fff" stroke-width="3"><rect x="1118" y="16" width="60" height="60" rx="9" fill="#dc6527"/><path d="m1134 32 28 28m0-28-28 28" stroke-width="7"/></g>
${text(title, 64, 50, 1060)}${text(byline, height - 21, 28, width - 64)}</svg>`);
}

/** The link preview image of a project or post: its cover, in a window with its title. */
export async function pictureCard(
  cover: Uint8Array,
  title: string,
  byline: string,
  font: Typeface,
) {
  const room = height - BAR - FOOT;
  // The cover is not cropped. A blurred copy fills the space around it.
  const [whole, blur] = await Promise.all([
    sharp(cover)
      .resize(width, room, { fit: "inside" })
      .png({ compressionLevel: 0 })
      .toBuffer({ resolveWithObject: true }),
    sharp(cover)
      .resize(40, 21)
      .flatten({ background: "#fff" })
      .blur(2)
      .modulate({ brightness: 0.8 })
      .png()
      .toBuffer(),
  ]);
  const left = Math.round((width - whole.info.width) / 2);
  const top = BAR + Math.round((room - whole.info.height) / 2);
  return sharp(blur)
    .resize(width, height)
    .composite([{ input: whole.data, left, top }, { input: frame(font, title, byline) }])
    .jpeg({ quality: 84 })
    .toBuffer();
}
