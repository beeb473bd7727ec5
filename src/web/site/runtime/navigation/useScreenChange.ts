import { useLayoutEffect, useRef } from "react";
import type { View } from "../view";

/**
 * Starts the focus at a new screen's `data-arrival`, as a page load would start it at the top.
 * Transitions depend on `data-came-from`, so none delays a first paint.
 */
export function useScreenChange({ page, layout }: View): void {
  const screen = page.tabLabel ? "portfolio" : page.kind;
  const shown = useRef({ screen, layout });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { screen, layout };
    const { dataset } = document.documentElement;
    if (before.layout !== layout) {
      delete dataset.cameFrom;
    } else if (before.screen !== screen) {
      dataset.cameFrom = before.screen;
      document.querySelector<HTMLElement>("[data-arrival]")?.focus({ preventScroll: true });
    }
  }, [screen, layout]);
}
