// The browser restores only the document's own scrolling, in pixels that mean nothing after a
// rotation. So each layout keeps its own position for each history entry.

import type { View } from "../view";
import { disableScrollRestoration } from "./history";

const STORAGE_KEY = "hompy-scroll";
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

/** Lets the positions outlive a reload, or a visit to another site. */
export function persistPositions(): void {
  disableScrollRestoration();
  const withStorage = (use: () => void) => {
    try {
      use();
    } catch {
      // Where storage is blocked, the address still names the tab or the section.
    }
  };
  withStorage(() => {
    positions = new Map(JSON.parse(sessionStorage[STORAGE_KEY]));
  });
  addEventListener("pagehide", () =>
    withStorage(() => {
      sessionStorage[STORAGE_KEY] = JSON.stringify([...positions].slice(-MAX_STORED));
    }),
  );
}
