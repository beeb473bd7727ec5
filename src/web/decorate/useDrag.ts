import { type PointerEvent, useState } from "react";
import { CANVAS, type Point } from "../../model/room/grid";
import { isAt, type Spot } from "./editing/arrange";
import type { Placed } from "./editing/draft";
import { dropSpot } from "./editing/dropSpot";

/** In pixels of the screen. A shorter way is a click. */
const DRAG_DISTANCE = 5;

interface Grip {
  pointerId: number;
  piece: Placed;
  /** The room as it was gripped. Any other change to it ends the drag. */
  pieces: Placed[];
  from: Point;
  /** Absent until the pointer has really moved. */
  spot?: Spot;
}

type CanvasEvent = PointerEvent<HTMLCanvasElement>;

const scaleOf = ({ currentTarget }: CanvasEvent) =>
  currentTarget.getBoundingClientRect().width / CANVAS.width;

/** The point of the room's picture that is under the pointer. */
export function pointOf(event: CanvasEvent): Point {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: (event.clientX - left) / scaleOf(event), y: (event.clientY - top) / scaleOf(event) };
}

export function useDrag(pieces: Placed[], onDrop: (spot: Spot) => void) {
  const [held, setGrip] = useState<Grip>();
  const grip = held?.pieces === pieces ? held : undefined;

  function spotAt(event: CanvasEvent): Spot | undefined {
    if (grip?.pointerId !== event.pointerId) return undefined;
    const to = pointOf(event);
    const by = { x: to.x - grip.from.x, y: to.y - grip.from.y };
    const isDrag = grip.spot || Math.hypot(by.x, by.y) * scaleOf(event) >= DRAG_DISTANCE;
    return isDrag ? dropSpot(grip.piece, pieces, by) : undefined;
  }

  return {
    grip,
    cancel: () => setGrip(undefined),
    start(event: CanvasEvent, piece: Placed) {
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
