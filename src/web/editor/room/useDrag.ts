import { type PointerEvent, useState } from "react";
import { CANVAS, type Point } from "../../../model/room/grid";
import { isAt, type PieceSpot } from "./editing/arrange";
import type { DraftPiece } from "./editing/draft";
import { dropSpot } from "./editing/dropSpot";

/** In CSS pixels. A shorter movement is a click. */
const DRAG_DISTANCE = 5;

interface Grip {
  pointerId: number;
  piece: DraftPiece;
  /** The pieces when the drag started. Any other change to them cancels the drag. */
  pieces: DraftPiece[];
  from: Point;
  /** Absent until the pointer has moved by `DRAG_DISTANCE`. */
  spot?: PieceSpot;
}

type CanvasEvent = PointerEvent<HTMLCanvasElement>;

const scaleOf = ({ currentTarget }: CanvasEvent) =>
  currentTarget.getBoundingClientRect().width / CANVAS.width;

/** The pointer's position in pixels of the room image. */
export function pointOf(event: CanvasEvent): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: (event.clientX - left) / scaleOf(event), y: (event.clientY - top) / scaleOf(event) };
}

export function useDrag(pieces: DraftPiece[], onDrop: (spot: PieceSpot) => void) {
  const [held, setGrip] = useState<Grip>();
  const grip = held?.pieces === pieces ? held : undefined;

  function spotAt(event: CanvasEvent): PieceSpot | undefined {
    if (grip?.pointerId !== event.pointerId) return undefined;
    const to = pointOf(event);
    const by = { x: to.x - grip.from.x, y: to.y - grip.from.y };
    const isDrag = grip.spot || Math.hypot(by.x, by.y) * scaleOf(event) >= DRAG_DISTANCE;
    return isDrag ? dropSpot(grip.piece, pieces, by) : undefined;
  }

  return {
    grip,
    cancel: () => setGrip(undefined),
    start(event: CanvasEvent, piece: DraftPiece) {
      event.currentTarget.setPointerCapture(event.pointerId);
      setGrip({ pointerId: event.pointerId, piece, pieces, from: pointOf(event) });
    },
    follow(event: CanvasEvent) {
      const spot = spotAt(event);
      if (!grip || !spot || (grip.spot && isAt(spot, grip.spot))) return;
      setGrip((current) => current && { ...current, spot });
    },
    drop(event: CanvasEvent) {
      const spot = spotAt(event);
      if (spot) onDrop(spot);
      if (grip?.pointerId === event.pointerId) setGrip(undefined);
    },
  };
}
