// The browser restores only the document's own scrolling, in pixels that mean nothing after a
// rotation. So each layout keeps its own position for each history entry.

import { asArray, storedValue } from "../storage";
import type { View } from "../view";
import { disableScrollRestoration } from "./history";

const MAX_STORED = 100;

export interface ScrollPosition {
  /** In pixels, from the top of the scroller or of the section. */
  offset: number;
  section?: string;
  /** The page's width and the section's height when `offset` was taken. */
  width?: number;
  height?: number;
}

let positions = new Map<string, ScrollPosition>();

const keyOf = ({ entry, layout, path }: View) => `${entry} ${layout} ${path}`;

export function savedPosition(view: View): ScrollPosition | undefined {
  return positions.get(keyOf(view));
}

export function savePosition(view: View, position: ScrollPosition): void {
  positions.set(keyOf(view), position);
}

/** Stores the positions, so that they survive a reload or a visit to another site. */
export function persistPositions(): void {
  disableScrollRestoration();
  const stored = storedValue("sessionStorage", "hompy-scroll");
  positions = new Map(asArray(stored.read()).filter(Array.isArray) as [string, ScrollPosition][]);
  addEventListener("pagehide", () => stored.write([...positions].slice(-MAX_STORED)));
}
