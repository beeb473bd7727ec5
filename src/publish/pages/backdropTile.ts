import sharp from "sharp";
import { colorsOf, GRID, GRID_CELL_PX, type SiteSkin } from "../../model/site/skins";

/**
 * The grid backdrop as a bitmap, for screens with a device pixel ratio of 1. Without a GPU it
 * paints four times as fast as the gradient, which matters because it covers the whole window.
 */
export async function backdropTileRule(skin: SiteSkin): Promise<string> {
  const { backdrop, ground, groundMark } = colorsOf(skin);
  if (backdrop !== GRID) return "";
  const side = GRID_CELL_PX - 1;
  const tile = await sharp({
    create: { width: side, height: side, channels: 3, background: ground },
  })
    .extend({ top: 1, left: 1, background: groundMark })
    .png({ compressionLevel: 9 })
    .toBuffer();
  const url = `data:image/png;base64,${tile.toString("base64")}`;
  // From 2300 px the desktop may be zoomed.
  return `@media (resolution:1x) and (width<2300px){:root{--backdrop:url(${url})}}`;
}
