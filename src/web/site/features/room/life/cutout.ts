import type { Cutout } from "../../../../../model/room/view";

/** Draws a region of the atlas at its position in the room image. */
export function drawCutout(
  context: CanvasRenderingContext2D,
  atlas: HTMLImageElement,
  cutout: Cutout | undefined,
): void {
  if (!cutout) return;
  const { x, y, w, h, row } = cutout;
  context.drawImage(atlas, x, row, w, h, x, y, w, h);
}
