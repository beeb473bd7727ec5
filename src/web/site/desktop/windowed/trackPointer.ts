import type { PointerEvent as ReactPointerEvent } from "react";

/** A shorter stroke is a click. */
const SLACK_PX = 4;

/** On a very large screen the desktop is zoomed, and the pointer's pixels are not. */
export const zoomOf = (element: Element) => element.currentCSSZoom ?? 1;

interface Stroke {
  move(dx: number, dy: number): void;
  /** Only after a move. Escape cancels. */
  end(isCancelled: boolean): void;
}

/** Follows a drag outside React, so that nothing is rendered until it ends. */
export function trackPointer(down: ReactPointerEvent<HTMLElement>, { move, end }: Stroke): void {
  if (down.button !== 0 || !down.isPrimary) return;
  const { currentTarget, pointerId, clientX, clientY } = down;
  const zoom = zoomOf(currentTarget);
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let hasMoved = false;
  // A frame would swallow the pointer's events. The PDF viewer does so even when they are captured.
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
    } else if (hasMoved || Math.hypot(dx, dy) > SLACK_PX) {
      hasMoved = true;
      move(dx, dy);
    }
  }

  for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
    addEventListener(type, onPointer, options);
  // React would look for a handler on every move.
  for (const type of ["pointermove", "mousemove"] as const)
    addEventListener(type, (event) => event.stopPropagation(), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && finish(true), options);
}
