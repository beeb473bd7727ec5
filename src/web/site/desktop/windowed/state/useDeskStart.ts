import { type RefObject, useLayoutEffect } from "react";
import { DESKTOP_QUERY } from "../../../../../model/constants";
import type { WorkspaceDesk } from "./createDesk";
import { markBooted } from "./storedItems";

/** The mobile layout has no desktop to measure. Use this size until the layout changes. */
const FALLBACK_AREA = { width: 1440, height: 870 };

/** Restores the stored windows, and tracks the size of `area`. */
export function useDeskStart(desk: WorkspaceDesk, area: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    const { base } = desk.runtime.shell;
    const measure = () =>
      matchMedia(`screen and ${DESKTOP_QUERY}`).matches && element.clientHeight > 0
        ? { width: element.clientWidth, height: element.clientHeight }
        : undefined;
    const stop = desk.start(measure() ?? FALLBACK_AREA);
    const resizes = new ResizeObserver(() => {
      const size = measure();
      if (size) desk.dispatch({ type: "resizeArea", area: size });
    });
    resizes.observe(element);
    markBooted(base);
    return () => {
      stop();
      resizes.disconnect();
    };
  }, [desk, area]);
}
