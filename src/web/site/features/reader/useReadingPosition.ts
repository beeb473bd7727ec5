import { type RefObject, useLayoutEffect, useRef, useState } from "react";
import { DESKTOP_QUERY } from "../../../../model/constants";
import { useView } from "../../runtime/context";
import { listenOnWindow } from "../../runtime/listenOnWindow";
import { savedPosition, savePosition } from "../../runtime/navigation/scrollPositions";
import { useIsHydrated } from "../../runtime/useBrowserValue";
import type { View } from "../../runtime/view";
import { fragmentTarget } from "../../ui/document/fragmentTarget";

/** In the book the right page scrolls, and on a phone the window. */
function scrollerOf(root: HTMLElement, { layout }: View): Element {
  return (layout === "desktop" && root.closest("section")) || document.documentElement;
}

/**
 * Scrolls to the saved position, or else the URL fragment's target, or else the top.
 * When the layout changes, as on rotation, keeps the same fraction of the page scrolled.
 */
export function useReadingPosition(root: RefObject<HTMLElement | null>): void {
  const view = useView();
  const [isPrerendered] = useState(!useIsHydrated());
  const last = useRef<{ view: View; fraction: number }>(undefined);

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const scroller = scrollerOf(element, view);
    const previous = last.current;
    const saved = savedPosition(view)?.offset;
    const target = fragmentTarget();
    if (previous && previous.view.entry === view.entry && previous.view.layout !== view.layout) {
      scroller.scrollTop = previous.fraction * scroller.scrollHeight;
    } else if (!previous && isPrerendered && scroller.scrollTop > 0 && !(target && saved)) {
      // The visitor scrolled before hydration, so leave the position alone.
    } else if (saved === undefined && target) {
      target.scrollIntoView();
    } else {
      scroller.scrollTop = saved ?? 0;
    }
    // A clicked tab keeps focus. If the clicked link was unmounted, focus the new page.
    const isInactive = element.closest("[data-window]:not([data-active])");
    if (!previous && !isPrerendered && !isInactive && document.activeElement === document.body)
      element.focus({ preventScroll: true });

    function save(): void {
      // Skip while CSS has switched layouts but the view has not yet.
      if (matchMedia(DESKTOP_QUERY).matches !== (view.layout === "desktop")) return;
      last.current = { view, fraction: scroller.scrollTop / scroller.scrollHeight };
      savePosition(view, { offset: scroller.scrollTop });
    }
    save();
    // A click may navigate before the last scroll event fires.
    return listenOnWindow(["scroll", "click"], save, { capture: true, passive: true });
  }, [root, view, isPrerendered]);
}
