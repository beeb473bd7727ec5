// Rendering a whole room takes up to a third of a second, so only the changed area is redrawn.

import { type Bitmap, blank } from "../../../../art/pixels";
import { render, WHOLE_PICTURE } from "../../../../art/room/render";
import { piecesScene, roomScene } from "../../../../art/room/roomScene";
import { signatureOf } from "../../../../model/room/decor";
import { CANVAS, grown, type PixelRect } from "../../../../model/room/grid";
import { elevationOf } from "../../../../model/room/layout";
import type { RoomPlan } from "../../../../model/room/plan";
import type { DraftPiece } from "../editing/draft";
import { boundingBox, outerPointsOf } from "./extent";

const SHADOW_MARGIN = 8;
/** Extra pixels rendered around an area, because outlines depend on neighbouring pixels. */
const RIM = 2;

const NOTHING = blank<never>(CANVAS.width, CANVAS.height);

interface DraftPlan extends RoomPlan {
  pieces: DraftPiece[];
}

export interface RoomImage {
  plan: DraftPlan;
  picture: Bitmap;
  /** For each pixel, the id of the piece that it shows. */
  pieceMap: (number | undefined)[][];
}

/** The extreme points of the pieces that are missing from `others`, or differ there. */
function pointsOnlyIn(pieces: DraftPiece[], others: DraftPiece[]) {
  const keyOf = (piece: DraftPiece, all: DraftPiece[]) =>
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

function changedArea(old: DraftPlan | undefined, plan: DraftPlan): PixelRect | undefined {
  if (old?.walls !== plan.walls || old.floor !== plan.floor) return WHOLE_PICTURE;
  const points = [
    ...pointsOnlyIn(old.pieces, plan.pieces),
    ...pointsOnlyIn(plan.pieces, old.pieces),
  ];
  if (points.length === 0) return undefined;
  const { x, y, w, h } = boundingBox(points, SHADOW_MARGIN);
  // Clip the area: a piece from the settings file may lie far outside the image.
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(CANVAS.width, x + w), Math.min(CANVAS.height, y + h)];
  return right > left && bottom > top
    ? { x: left, y: top, w: right - left, h: bottom - top }
    : undefined;
}

function patched<Item>(rows: Item[][], patch: Item[][], { x, y, w, h }: PixelRect): Item[][] {
  return rows.map((row, at) => {
    const fresh = at >= y && at < y + h && patch[at - y + RIM];
    return fresh ? row.toSpliced(x, w, ...fresh.slice(RIM, RIM + w)) : row;
  });
}

export function roomImageOf(plan: DraftPlan, old?: RoomImage): RoomImage {
  const { picture, pieceMap } = old ?? { picture: NOTHING, pieceMap: NOTHING };
  const area = changedArea(old?.plan, plan);
  if (!area) return { plan, picture, pieceMap };
  const fresh = render(roomScene(plan), grown(area, RIM));
  const ids = fresh.pieceMap.map((row) => row.map((index) => plan.pieces[index ?? -1]?.id));
  return {
    plan,
    picture: patched(picture, fresh.picture, area),
    pieceMap: patched(pieceMap, ids, area),
  };
}
