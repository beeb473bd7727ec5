import { type RefObject, useLayoutEffect } from "react";
import { DESKTOP_QUERY } from "../../../../../model/constants";
import type { FullDesk } from "./createDesk";
import { rememberBoot } from "./storedItems";

/** A phone has no desktop to measure. Its windows wait on one of this size, in case it rotates. */
const UNSEEN_AREA = { width: 1440, height: 870 };

/** Brings back the arrangement, and follows the size of `area`. */
export function useDeskStart(desk: FullDesk, area: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    const { base } = desk.runtime.shell;
    const measure = () =>
      matchMedia(`screen and ${DESKTOP_QUERY}`).matches && element.clientHeight > 0
        ? { width: element.clientWidth, height: element.clientHeight }
        : undefined;
    const stop = desk.start(measure() ?? UNSEEN_AREA);
    const resizes = new ResizeObserver(() => {
      const size = measure();
      if (size) desk.dispatch({ type: "resizeArea", area: size });
    });
    resizes.observe(element);
    rememberBoot(base);
    return () => {
      stop();
      resizes.disconnect();
    };
  }, [desk, area]);
}
