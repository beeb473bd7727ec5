import type { PointerEvent as ReactPointerEvent } from "react";

/** A shorter movement counts as a click. */
const DRAG_THRESHOLD_PX = 4;

/** Very large viewports apply CSS `zoom` to the desktop, but pointer coordinates are unzoomed. */
export const zoomOf = (element: Element) => element.currentCSSZoom ?? 1;

interface Drag {
  move(dx: number, dy: number): void;
  /** Called only if the pointer moved. Escape cancels the drag. */
  end(isCancelled: boolean): void;
}

/** Tracks a drag outside React, so that nothing renders until it ends. */
export function trackPointer(down: ReactPointerEvent<HTMLElement>, { move, end }: Drag): void {
  if (down.button !== 0 || !down.isPrimary) return;
  const { currentTarget, pointerId, clientX, clientY } = down;
  const zoom = zoomOf(currentTarget);
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  // Iframes swallow pointer events. The PDF viewer does so even under pointer capture.
  const shield = (isOn: boolean) => document.documentElement.toggleAttribute("data-dragging", isOn);
  currentTarget.setPointerCapture(pointerId);
  shield(true);

  function finish(isCancelled: boolean): void {
    listening.abort();
    shield(false);
    if (hasMoved) end(isCancelled);
  }

  function onPointer(event: PointerEvent): void {
    if (event.pointerId !== pointerId) return;
    const [dx, dy] = [(event.clientX - clientX) / zoom, (event.clientY - clientY) / zoom];
    if (event.type !== "pointermove") {
      finish(event.type === "pointercancel");
    } else if (hasMoved || Math.hypot(dx, dy) > DRAG_THRESHOLD_PX) {
      hasMoved = true;
      move(dx, dy);
    }
  }

  for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
    addEventListener(type, onPointer, options);
  // Stop propagation, or React would look up handlers on every move.
  for (const type of ["pointermove", "mousemove"] as const)
    addEventListener(type, (event) => event.stopPropagation(), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(true), options);
}
