// The overlays that show a piece in its other poses, such as a lamp switched off.

import { type Bitmap, bitmapOf, blank, stamp } from "../../art/pixels";
import { CLOCK_HUB } from "../../art/room/pieces/wallPieces";
import { type Rendering, render } from "../../art/room/render";
import { roomScene } from "../../art/room/roomScene";
import type { Trick } from "../../model/room/catalogue";
import { CANVAS, CELL, grown, type PixelRect, toPicture } from "../../model/room/grid";
import type { Piece, RoomPlan } from "../../model/room/plan";
import type { LiveSpot } from "../../model/room/view";

/** Each trick's poses, and how many pixels beyond the piece's bounds they can change. */
const TRICKS: Record<Trick, { poses: number[]; reach: number }> = {
  stretch: { poses: [1, 2, 3], reach: 16 },
  switch: { poses: [1], reach: 56 },
  time: { poses: [1], reach: 2 },
};

/** The pixels that these poses change, plus every pixel of the piece with the index `kept`. */
export function diffPixels(
  plan: RoomPlan,
  { picture }: Rendering,
  poses: Record<number, number>,
  area: PixelRect,
  kept?: number,
): Bitmap {
  // Render a one-pixel margin, because outlines depend on neighbouring pixels.
  const posed = render(roomScene(plan, poses), grown(area, 1));
  const changed = bitmapOf(area.w, area.h, (x, y) => {
    const color = posed.picture[y + 1]?.[x + 1];
    const isKept = kept !== undefined && posed.pieceMap[y + 1]?.[x + 1] === kept;
    return isKept || color !== picture[area.y + y]?.[area.x + x] ? color : undefined;
  });
  const changes = blank(CANVAS.width, CANVAS.height);
  stamp(changes, changed, area.x, area.y);
  return changes;
}

export function posesOf(
  plan: RoomPlan,
  still: Rendering,
  index: number,
  trick: Trick,
  at: PixelRect,
) {
  const { poses, reach } = TRICKS[trick];
  // Keep the clock's whole visible face, so that the hands can be clipped to it.
  const kept = trick === "time" ? index : undefined;
  return poses.map((pose) => diffPixels(plan, still, { [index]: pose }, grown(at, reach), kept));
}

export function hubOf({ x, y, wall }: Piece): LiveSpot["hub"] {
  const [along, out] = [(CLOCK_HUB.u + 0.5) / CELL, 1 / CELL];
  const foot = wall === "right" ? { x: x + along, y: out } : { x: out, y: y + along };
  return { ...toPicture(foot, CLOCK_HUB.z + 0.5), wall };
}
