import { figureSheet } from "../../art/figure/figure";
import { blank, cropped, enlarged, shade, stamp } from "../../art/pixels";
import { PAPERS } from "../../art/room/surfaces";
import type { Room } from "../../model/room/plan";
import { FIGURE_FRAME } from "../../model/room/view";
import { imageOf, losslessly } from "./encode";
import { fitted, type OwnPicture } from "./ownPicture";

const SIZE = 48;
const ZOOM = 10;
const SIDE = SIZE * ZOOM;
const WAVING = { column: 2, row: 4 };

/** The figure before the room's wallpaper, as large as a photo is published. */
export async function drawPortrait({ walls, outfit }: Room, own?: OwnPicture): Promise<Uint8Array> {
  if (own && !own.isCutOut)
    return own
      .image()
      .resize(SIDE, SIDE, { position: "top" })
      .flatten({ background: "#fff" })
      .webp({ quality: 78 })
      .toBuffer();
  // Above the wainscot, and paler than in the room, so that dark hair shows on any paper.
  const picture = blank(SIZE, SIZE).map((row, y) =>
    row.map((_, x): string | undefined => shade(PAPERS[walls].at(x, 20 + SIZE - y), 0.6)),
  );
  if (own) {
    const input = await fitted(own, SIDE * 0.85, SIDE * 0.85).toBuffer();
    return imageOf(enlarged(picture, ZOOM)).composite([{ input }]).webp({ quality: 85 }).toBuffer();
  }
  const { width: w, height: h } = FIGURE_FRAME;
  const figure = cropped(figureSheet(outfit), { x: WAVING.column * w, y: WAVING.row * h, w, h });
  stamp(picture, figure, (SIZE - w) / 2, -1);
  return losslessly(imageOf(enlarged(picture, ZOOM)));
}
