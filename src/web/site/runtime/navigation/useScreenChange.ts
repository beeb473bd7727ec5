import { useLayoutEffect, useRef } from "react";
import type { View } from "../view";

/**
 * Focuses a new screen's `data-arrival` element, as a page load would reset focus to the top.
 * CSS transitions need `data-came-from`, which is set only here, so none delays the first paint.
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
