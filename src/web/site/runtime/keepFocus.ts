const FALLBACKS = "[data-focus-fallback], [data-arrival]";

/**
 * When the focused element is removed, focus would fall to the body. This moves focus to a
 * `data-focus-fallback` or `data-arrival` element within the nearest remaining ancestor.
 */
export function keepFocus(): void {
  let focusPath: Element[] = [];
  function track(): void {
    focusPath = [];
    for (let at = document.activeElement; at; at = at.parentElement) focusPath.push(at);
  }
  track();
  addEventListener("focusin", track, true);
  // A click on empty space also leaves the body focused, and that is the visitor's choice.
  addEventListener(
    "focusout",
    () => queueMicrotask(() => focusPath[0]?.isConnected && track()),
    true,
  );

  new MutationObserver(() => {
    if (focusPath[0]?.isConnected || document.activeElement !== document.body) return;
    const parent = focusPath.find((one) => one.isConnected && one.querySelector(FALLBACKS));
    parent?.querySelector<HTMLElement>(FALLBACKS)?.focus({ preventScroll: true });
    track();
  }).observe(document.body, { childList: true, subtree: true });
}
