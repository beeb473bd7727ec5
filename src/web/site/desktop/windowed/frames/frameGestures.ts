import type { PointerEvent } from "react";
import type { WorkspaceDesk } from "../state/createDesk";
import { fitted, type WindowState } from "../state/windows";
import { trackPointer, zoomOf } from "../trackPointer";
import { placeFrame } from "./frameElement";
import { type Edge, type Rect, resize } from "./geometry";
import { slideFrame } from "./slideFrame";

/** Moves a window, or with `edge` resizes it. Only the final rect is dispatched. */
export function dragFrame(
  down: PointerEvent<HTMLElement>,
  desk: WorkspaceDesk,
  window: WindowState,
  edge?: Edge,
): void {
  const frame = down.currentTarget.closest<HTMLElement>("[data-window]");
  if (!frame) return;
  const { id, min, isMaximized } = window;
  const { area } = desk.store.get();
  // Dragging a maximized window restores it under the pointer.
  const grip = down.clientX / zoomOf(frame);
  const start = isMaximized
    ? { ...window.rect, x: Math.round(grip * (1 - window.rect.width / area.width)), y: 0 }
    : window.rect;
  let rect: Rect | undefined;
  let slide: ReturnType<typeof slideFrame> | undefined;

  trackPointer(down, {
    move(dx, dy) {
      if (!rect && isMaximized) desk.dispatch({ type: "place", id, rect: start });
      const wanted = edge
        ? resize(start, edge, dx, dy, min, area)
        : { ...start, x: start.x + dx, y: start.y + dy };
      rect = fitted(window, wanted, area);
      if (edge) return placeFrame(frame, rect);
      slide ??= slideFrame(frame);
      slide.to(rect.x - start.x, rect.y - start.y);
    },
    end(isCancelled) {
      slide?.end();
      desk.dispatch({ type: "place", id, rect: (!isCancelled && rect) || start });
    },
  });
}
