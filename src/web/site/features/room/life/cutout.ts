import type { Cutout } from "../../../../../model/room/view";

/** Draws a part of the atlas at its place in the room's picture. */
export function drawCutout(
  context: CanvasRenderingContext2D,
  atlas: HTMLImageElement,
  cutout: Cutout | undefined,
): void {
  if (!cutout) return;
  const { x, y, w, h, row } = cutout;
  context.drawImage(atlas, x, row, w, h, x, y, w, h);
}
