import { type RefObject, useLayoutEffect } from "react";
import type { ViewerContent } from "../../../../model/album/album";
import { useRuntime } from "../../runtime/context";
import { isModified } from "../../runtime/modifierKeys";

/** A shorter stroke is a tap, or the start of a scroll. */
const SWIPE_PX = 48;

/** Arrow keys and swipes step through the folder, and Escape goes back to it. */
export function useViewerInput(
  root: RefObject<HTMLElement | null>,
  { pager, back }: ViewerContent,
) {
  const { navigation } = useRuntime();
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const mounted = new AbortController();
    const options = { signal: mounted.signal };
    const step = (path: string | undefined) => path && navigation?.go(path, { replace: true });

    function onKey(event: KeyboardEvent): void {
      const { key, target } = event;
      // The volume slider has its own use for the arrows.
      const isInControl = target instanceof Element && target.matches("input");
      // On a working desktop, so have the other windows and the menus.
      const content = element?.closest("[data-content]");
      const isOwn =
        !content ||
        (target === document.body
          ? content.matches("[data-active] > *")
          : content.parentElement === target || content.contains(target as Node));
      if (!isOwn || isInControl || isModified(event)) return;
      if (key === "ArrowLeft") step(pager.previous);
      if (key === "ArrowRight") step(pager.next);
      // An open menu closes on Escape.
      if (key === "Escape" && !document.querySelector("[aria-expanded=true]"))
        navigation?.go(back.path);
    }

    let start: Touch | undefined;
    /** How far a stroke has gone sideways. On a page that is zoomed in, a stroke pans instead. */
    function distanceOf({ changedTouches: [touch] }: TouchEvent): number {
      if (!start || !touch || (visualViewport?.scale ?? 1) > 1.01) return 0;
      const [across, down] = [touch.clientX - start.clientX, touch.clientY - start.clientY];
      return Math.abs(across) > Math.abs(down) ? across : 0;
    }

    function onTouchStart({ touches }: TouchEvent): void {
      start = touches.length === 1 ? touches[0] : undefined;
    }

    /** Or the browser would start a fling, and spend the next tap on stopping it. */
    function onTouchMove(event: TouchEvent): void {
      if (distanceOf(event) !== 0 && event.cancelable) event.preventDefault();
    }

    function onTouchEnd(event: TouchEvent): void {
      const distance = distanceOf(event);
      if (Math.abs(distance) > SWIPE_PX) step(distance < 0 ? pager.next : pager.previous);
    }

    addEventListener("keydown", onKey, { ...options, capture: true });
    element.addEventListener("touchstart", onTouchStart, { ...options, passive: true });
    element.addEventListener("touchmove", onTouchMove, { ...options, passive: false });
    element.addEventListener("touchend", onTouchEnd, options);
    return () => mounted.abort();
  }, [root, navigation, pager, back]);
}
