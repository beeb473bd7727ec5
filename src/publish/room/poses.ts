// What changes in the picture when a piece is touched.
import { blank, type Picture, stamp } from "../../art/pixels";
import { CLOCK_HUB } from "../../art/room/pieces/wallPieces";
import { type Rendering, render } from "../../art/room/render";
import { roomScene } from "../../art/room/roomScene";
import type { Trick } from "../../model/room/catalogue";
import { CANVAS, CELL, type Rect, toPicture } from "../../model/room/grid";
import type { Piece, RoomPlan } from "../../model/room/plan";
import type { LiveSpot } from "../../model/room/view";

/** A trick's poses, and how far beyond its piece they can show. */
const TRICKS: Record<Trick, { poses: number[]; reach: number }> = {
  stretch: { poses: [1, 2, 3], reach: 16 },
  switch: { poses: [1], reach: 56 },
  time: { poses: [1], reach: 2 },
};

const around = ({ x, y, w, h }: Rect, reach: number): Rect => ({
  x: x - reach,
  y: y - reach,
  w: w + 2 * reach,
  h: h + 2 * reach,
});

/** The pixels that differ when the room is drawn with these poses, and all those of `whole`. */
export function changesOf(
  plan: RoomPlan,
  { picture }: Rendering,
  poses: Record<number, number>,
  area: Rect,
  whole?: number,
): Picture {
  // A rendering's outermost pixels lack the neighbours that give them an outline.
  const posed = render(roomScene(plan, poses), around(area, 1));
  const changed = blank(area.w, area.h).map((row, y) =>
    row.map((_, x) => {
      const color = posed.picture[y + 1]?.[x + 1];
      const isKept = whole !== undefined && posed.owners[y + 1]?.[x + 1] === whole;
      return isKept || color !== picture[area.y + y]?.[area.x + x] ? color : undefined;
    }),
  );
  const changes = blank(CANVAS.width, CANVAS.height);
  stamp(changes, changed, area.x, area.y);
  return changes;
}

export function posesOf(plan: RoomPlan, still: Rendering, index: number, trick: Trick, at: Rect) {
  const { poses, reach } = TRICKS[trick];
  // A clock's hands are drawn on its face, and so stay behind whatever hides a part of that.
  const whole = trick === "time" ? index : undefined;
  return poses.map((pose) => changesOf(plan, still, { [index]: pose }, around(at, reach), whole));
}

export function hubOf({ x, y, wall }: Piece): LiveSpot["hub"] {
  const [along, out] = [(CLOCK_HUB.u + 0.5) / CELL, 1 / CELL];
  const foot = wall === "right" ? { x: x + along, y: out } : { x: out, y: y + along };
  return { ...toPicture(foot, CLOCK_HUB.z + 0.5), wall };
}
