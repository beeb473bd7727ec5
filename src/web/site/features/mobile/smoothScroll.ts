import { SMOOTH_SCROLL_MS } from "../../../../model/constants";
import { prefersReducedMotion } from "../../runtime/layout";

function easeInOut(progress: number): number {
  return (1 - Math.cos(Math.PI * progress)) / 2;
}

/**
 * Scrolls the page, and aborts `scroll` when done. Animated by hand, because native smooth
 * scrolling has no duration option.
 */
export function smoothScroll(target: () => number, scroll: AbortController): void {
  const { signal } = scroll;
  const from = scrollY;
  const start = performance.now();
  const isInstant = prefersReducedMotion();
  // The visitor's own scrolling takes over at once. Its event is the abort's reason.
  for (const type of ["wheel", "touchmove"]) {
    addEventListener(type, (event) => scroll.abort(event), { passive: true, signal });
  }
  function step(): void {
    if (signal.aborted) return;
    const progress = isInstant ? 1 : Math.min((performance.now() - start) / SMOOTH_SCROLL_MS, 1);
    scrollTo(0, from + (target() - from) * easeInOut(progress));
    if (progress < 1) requestAnimationFrame(step);
    else scroll.abort();
  }
  step();
}
