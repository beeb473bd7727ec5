import { type RefObject, useLayoutEffect } from "react";
import type { ViewerContent } from "../../model/album";
import { useRuntime } from "../runtime/context";

/** A shorter stroke is a tap, or the start of a scroll. */
const SWIPE_PX = 48;

/** Which of the pager's links was pressed, since the next page has new ones. */
let pressed: string | undefined;

/** Arrow keys and swipes step through the album, and Escape goes back to the folder. */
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

    function onKey({ key, target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void {
      // The volume slider has its own use for the arrows.
      const isInControl = target instanceof Element && target.matches("input");
      if (isInControl || altKey || ctrlKey || metaKey || shiftKey) return;
      if (key === "ArrowLeft") step(pager.previous);
      if (key === "ArrowRight") step(pager.next);
      // An open menu closes on Escape.
      if (key === "Escape" && !document.querySelector("[aria-expanded=true]"))
        navigation?.go(back.path);
    }

    let start: Touch | undefined;
    function onTouchEnd({ changedTouches: [end] }: TouchEvent): void {
      // On a page that is zoomed in, a stroke pans.
      if (!start || !end || (visualViewport?.scale ?? 1) > 1.01) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down)))
        step(across < 0 ? pager.next : pager.previous);
    }

    function onTouchStart({ touches }: TouchEvent): void {
      start = touches.length === 1 ? touches[0] : undefined;
    }

    function onClick({ target }: MouseEvent): void {
      pressed = (target as Element).closest<HTMLAnchorElement>("nav a[rel]")?.rel;
    }

    addEventListener("keydown", onKey, { ...options, capture: true });
    element.addEventListener("touchstart", onTouchStart, { ...options, passive: true });
    element.addEventListener("touchend", onTouchEnd, options);
    element.addEventListener("click", onClick, options);
    if (pressed)
      element.querySelector<HTMLElement>(`[rel=${pressed}]`)?.focus({ preventScroll: true });
    pressed = undefined;
    return () => mounted.abort();
  }, [root, navigation, pager, back]);
}
