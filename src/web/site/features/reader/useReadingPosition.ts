import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { DESKTOP_QUERY } from "../../../../model/constants";
import { useView } from "../../runtime/context";
import { savedPosition, savePosition } from "../../runtime/navigation/scrollPositions";
import { useIsHydrated } from "../../runtime/useBrowserValue";
import type { View } from "../../runtime/view";
import { fragmentTarget } from "../../ui/document/fragmentTarget";

/** In the book the right page scrolls, and on a phone the window. */
function scrollerOf(root: HTMLElement, { layout }: View): Element {
  return (layout === "desktop" && root.closest("section")) || document.documentElement;
}

/**
 * Opens a page where the visitor left it, or at the heading that its address names, or at its top.
 * After a rotation into the other layout, the same share of it has been read.
 */
export function useReadingPosition(root: RefObject<HTMLElement | null>): void {
  const view = useView();
  const [isPrerendered] = useState(!useIsHydrated());
  const last = useRef<{ view: View; share: number }>(undefined);

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const scroller = scrollerOf(element, view);
    const before = last.current;
    const saved = savedPosition(view)?.offset;
    const target = fragmentTarget();
    if (before && before.view.entry === view.entry && before.view.layout !== view.layout) {
      scroller.scrollTop = before.share * scroller.scrollHeight;
    } else if (!before && isPrerendered && scroller.scrollTop > 0 && !(target && saved)) {
      // The visitor has scrolled before the script arrived.
    } else if (saved === undefined && target) {
      target.scrollIntoView();
    } else {
      scroller.scrollTop = saved ?? 0;
    }
    // A tab that was pressed keeps the focus. A link that is gone passes it to the new page.
    const isBehind = element.closest("[data-window]:not([data-active])");
    if (!before && !isPrerendered && !isBehind && document.activeElement === document.body)
      element.focus({ preventScroll: true });

    function remember(): void {
      // The other layout's styles apply a moment before its view does.
      if (matchMedia(DESKTOP_QUERY).matches !== (view.layout === "desktop")) return;
      last.current = { view, share: scroller.scrollTop / scroller.scrollHeight };
      savePosition(view, { offset: scroller.scrollTop });
    }
    remember();
    const listening = new AbortController();
    // A click may leave before the last scroll is reported.
    for (const type of ["scroll", "click"]) {
      addEventListener(type, remember, { capture: true, passive: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [root, view, isPrerendered]);
}
