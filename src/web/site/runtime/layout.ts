import { DESKTOP_MIN_WIDTH, DESKTOP_QUERY } from "../../../model/constants";
import type { Layout } from "./pageKinds";

let layout: Layout | undefined;

export function currentLayout(): Layout {
  // Keep the layout while printing: paper is narrow, and a switch would lose the scroll position.
  if (layout === undefined || !matchMedia("print").matches) {
    layout = matchMedia(DESKTOP_QUERY).matches ? "desktop" : "mobile";
  }
  return layout;
}

export function onLayoutChange(listener: () => void): void {
  matchMedia(DESKTOP_QUERY).addEventListener("change", listener);
}

/** True for a tablet, which may rotate, and for a narrow window on a wide screen. */
export function mayChangeLayout(): boolean {
  const isFlexible = currentLayout() === "mobile" || matchMedia("(pointer: coarse)").matches;
  return isFlexible && Math.max(screen.width, screen.height) >= DESKTOP_MIN_WIDTH;
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
