import { useMemo, useRef } from "react";
import { CATALOGUE } from "../../../model/room/catalogue";
import { toPicture } from "../../../model/room/grid";
import { elevationOf, faultOf } from "../../../model/room/layout";
import { figureCellOf } from "./drawing/figureCell";
import {
  figureSprite,
  isPieceVisible,
  MARKS,
  markFootprint,
  outlinePiece,
  stampSprite,
  tint,
  uncoverFurniture,
} from "./drawing/marks";
import { type RoomImage, roomImageOf } from "./drawing/roomImage";
import { type Sprite, spriteOf } from "./drawing/sprites";
import { movePiece, type PieceSpot, ridersOf } from "./editing/arrange";
import type { DraftPiece } from "./editing/draft";
import { type Editor, selectedOf } from "./editing/editor";

/** How many pixels a dragged piece floats above its place. */
const HOVER = 2;

/** The dragged piece and its riders. Their sprite is cached for each wall. */
function useLifted(editor: Editor, spot: PieceSpot | undefined) {
  const { pieces } = editor.draft;
  const piece = spot && selectedOf(editor);
  const lifted = useMemo(() => {
    if (!piece) return undefined;
    const riders = editor.riders ?? ridersOf(piece, pieces);
    const isLifted = ({ id }: DraftPiece) => id === piece.id || riders.includes(id);
    const sprites: Partial<Record<PieceSpot["wall"], Sprite>> = {};
    return { riders, isLifted, sprites, rest: pieces.filter((one) => !isLifted(one)) };
  }, [piece, pieces, editor.riders]);
  if (!piece || !lifted || !spot) return undefined;

  const { riders, isLifted, sprites, rest } = lifted;
  const origin = { x: 0, y: 0, wall: spot.wall };
  const sprite =
    sprites[spot.wall] ?? spriteOf(movePiece(pieces, piece, origin, riders).filter(isLifted));
  sprites[spot.wall] = sprite;
  const dropped = movePiece(pieces, piece, spot, riders);
  const put = dropped[pieces.indexOf(piece)] ?? piece;
  const [from, to] = [toPicture(origin), toPicture(put, elevationOf(put, dropped) + HOVER)];
  return {
    rest,
    dropped,
    put,
    fits: !dropped.some((one) => isLifted(one) && faultOf(one, dropped)),
    sprite: { ...sprite, x: sprite.x + to.x - from.x, y: sprite.y + to.y - from.y },
  };
}

/** The room with its figure and marks. `spot` is where the selected piece is being dragged to. */
export function useRoomView(
  editor: Editor,
  spot: PieceSpot | undefined,
  pointed: number | undefined,
) {
  const { walls, floor, pieces, outfit } = editor.draft;
  const lifted = useLifted(editor, spot);
  const standing = lifted?.rest ?? pieces;
  const last = useRef<RoomImage>(undefined);
  const image = useMemo(() => {
    last.current = roomImageOf({ walls, floor, pieces: standing }, last.current);
    return last.current;
  }, [walls, floor, standing]);
  const faulty = useMemo(
    () => standing.filter((one) => faultOf(one, standing)).map(({ id }) => id),
    [standing],
  );
  // During a drag the image lacks the lifted pieces, so the figure keeps its cell until the drop.
  const whole = useRef(image);
  if (!lifted) whole.current = image;
  const { current: placed } = whole;
  const cell = useMemo(() => figureCellOf(placed), [placed]);
  const figure = useMemo(() => figureSprite(image, outfit, cell), [image, outfit, cell]);

  const picture = image.picture.map((row) => [...row]);
  for (const id of faulty) tint(picture, image, id, MARKS.faulty);
  const chosen = selectedOf(editor);
  const isRug = lifted && CATALOGUE[lifted.put.piece].place === "rug";
  if (lifted) {
    if (!isRug) stampSprite(picture, figure);
    markFootprint(picture, lifted.put, lifted.dropped, lifted.fits ? MARKS.fits : MARKS.faulty);
    stampSprite(picture, lifted.sprite);
    if (isRug) uncoverFurniture(picture, image);
  } else {
    if (pointed !== undefined) outlinePiece(picture, image, pointed, MARKS.pointed);
    if (chosen && isPieceVisible(image, chosen.id))
      outlinePiece(picture, image, chosen.id, MARKS.chosen);
    else if (chosen) markFootprint(picture, chosen, pieces, MARKS.chosen);
  }
  if (!lifted || isRug) stampSprite(picture, figure);
  return { picture, pieceMap: image.pieceMap, figure, fits: lifted?.fits };
}
