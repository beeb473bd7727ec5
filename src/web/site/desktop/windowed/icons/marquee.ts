import type { PointerEvent } from "react";
import { placeFrame } from "../frames/frameElement";
import { trackPointer, zoomOf } from "../trackPointer";

/** Rubber-band selection. Resizes `box`, and calls `onHits` when the items under it change. */
export function drawMarquee(
  down: PointerEvent<HTMLElement>,
  box: HTMLElement,
  items: Element[],
  onHits: (hits: boolean[]) => void,
): void {
  const zoom = zoomOf(down.currentTarget);
  const [x, y] = [down.clientX / zoom, down.clientY / zoom];
  const rects = items.map((item) => item.getBoundingClientRect());
  let last = "";
  trackPointer(down, {
    move(dx, dy) {
      const [left, top, width, height] = [
        x + Math.min(dx, 0),
        y + Math.min(dy, 0),
        Math.abs(dx),
        Math.abs(dy),
      ];
      box.hidden = false;
      placeFrame(box, { x: left, y: top, width, height });
      const hits = rects.map(
        (rect) =>
          rect.right > left * zoom &&
          rect.left < (left + width) * zoom &&
          rect.bottom > top * zoom &&
          rect.top < (top + height) * zoom,
      );
      if (`${hits}` !== last) onHits(hits);
      last = `${hits}`;
    },
    end() {
      box.hidden = true;
    },
  });
}
