// A whole room takes up to a third of a second, so only the part that a change touches is drawn anew.
import type { Picture } from "../../../art/pixels";
import { render, WHOLE_PICTURE } from "../../../art/room/render";
import { piecesScene, roomScene } from "../../../art/room/roomScene";
import { signatureOf } from "../../../model/decor";
import { CANVAS, type Rect } from "../../../model/room/grid";
import { elevationOf } from "../../../model/room/layout";
import type { RoomPlan } from "../../../model/room/plan";
import type { Placed } from "../editing/draft";
import { around, outerPointsOf } from "./extent";

const SHADOW_MARGIN = 8;
/** At an area's rim the renderer cannot see the neighbours that decide on an outline. */
const RIM = 2;

const NOTHING = Array<undefined[]>(CANVAS.height).fill(Array(CANVAS.width).fill(undefined));

interface Plan extends RoomPlan {
  pieces: Placed[];
}

export interface RoomImage {
  plan: Plan;
  picture: Picture;
  /** For each pixel, the id of the piece that it shows. */
  owners: (number | undefined)[][];
}

/** The outer points of the pieces that `others` does not have just so. */
function pointsOnlyIn(pieces: Placed[], others: Placed[]) {
  const keyOf = (piece: Placed, all: Placed[]) =>
    `${piece.id} ${signatureOf(piece)} ${elevationOf(piece, all)}`;
  const same = new Set(others.map((piece) => keyOf(piece, others)));
  return pieces
    .filter((piece) => !same.has(keyOf(piece, pieces)))
    .flatMap((piece) => {
      const [points, up] = [outerPointsOf(piecesScene([piece]).scene), elevationOf(piece, pieces)];
      return points.flatMap(({ x, y }) => [
        { x, y },
        { x, y: y - up },
      ]);
    });
}

function changedArea(old: Plan | undefined, plan: Plan): Rect | undefined {
  if (old?.walls !== plan.walls || old.floor !== plan.floor) return WHOLE_PICTURE;
  const points = [
    ...pointsOnlyIn(old.pieces, plan.pieces),
    ...pointsOnlyIn(plan.pieces, old.pieces),
  ];
  if (points.length === 0) return undefined;
  const { x, y, w, h } = around(points, SHADOW_MARGIN);
  // A piece from the file may lie far outside the picture.
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(CANVAS.width, x + w), Math.min(CANVAS.height, y + h)];
  return right > left && bottom > top
    ? { x: left, y: top, w: right - left, h: bottom - top }
    : undefined;
}

function patched<Item>(rows: Item[][], patch: Item[][], { x, y, w, h }: Rect): Item[][] {
  return rows.map((row, at) => {
    const fresh = at >= y && at < y + h && patch[at - y + RIM];
    return fresh ? row.toSpliced(x, w, ...fresh.slice(RIM, RIM + w)) : row;
  });
}

export function roomImageOf(plan: Plan, old?: RoomImage): RoomImage {
  const { picture, owners } = old ?? { picture: NOTHING, owners: NOTHING };
  const area = changedArea(old?.plan, plan);
  if (!area) return { plan, picture, owners };
  const wider = { x: area.x - RIM, y: area.y - RIM, w: area.w + 2 * RIM, h: area.h + 2 * RIM };
  const fresh = render(roomScene(plan), wider);
  const ids = fresh.owners.map((row) => row.map((index) => plan.pieces[index ?? -1]?.id));
  return {
    plan,
    picture: patched(picture, fresh.picture, area),
    owners: patched(owners, ids, area),
  };
}
