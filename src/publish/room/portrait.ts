import { figureSheet } from "../../art/figure/figure";
import { bitmapOf, cropped, enlarged, shade, stamp } from "../../art/pixels";
import { PAPERS } from "../../art/room/surfaces";
import type { Room } from "../../model/room/plan";
import { FIGURE_FRAME } from "../../model/room/view";
import { toLossless, toSharp } from "./encode";
import { cropToSquare, type OwnerImage, resizeToFit } from "./ownPicture";

const SIZE = 48;
const ZOOM = 10;
const SIDE = SIZE * ZOOM;
const WAVING = { column: 2, row: 4 };

/** The figure in front of the room's wallpaper, at the size of a published photo. */
export async function drawPortrait({ walls, outfit }: Room, own?: OwnerImage): Promise<Uint8Array> {
  if (own && !own.isCutOut) return cropToSquare(own, SIDE).webp({ quality: 78 }).toBuffer();
  // Sample the wallpaper above the wainscot, and lighten it so that dark hair shows against it.
  const picture = bitmapOf(SIZE, SIZE, (x, y) => shade(PAPERS[walls].at(x, 20 + SIZE - y), 0.6));
  if (own) {
    const input = await resizeToFit(own, SIDE * 0.85, SIDE * 0.85).toBuffer();
    return toSharp(enlarged(picture, ZOOM)).composite([{ input }]).webp({ quality: 85 }).toBuffer();
  }
  const { width: w, height: h } = FIGURE_FRAME;
  const figure = cropped(figureSheet(outfit), { x: WAVING.column * w, y: WAVING.row * h, w, h });
  stamp(picture, figure, (SIZE - w) / 2, -1);
  return toLossless(toSharp(enlarged(picture, ZOOM)));
}
