const FALLBACKS = "[data-focus-fallback], [data-arrival]";

/**
 * When the focused element is removed, the focus would fall to the body. This moves it to a
 * `data-focus-fallback` or `data-arrival` element within the nearest ancestor that is left.
 */
export function keepFocus(): void {
  let lineage: Element[] = [];
  function track(): void {
    lineage = [];
    for (let at = document.activeElement; at; at = at.parentElement) lineage.push(at);
  }
  track();
  addEventListener("focusin", track, true);
  // A click on empty space also leaves the body focused, and that is the visitor's choice.
  addEventListener(
    "focusout",
    () => queueMicrotask(() => lineage[0]?.isConnected && track()),
    true,
  );

  new MutationObserver(() => {
    if (lineage[0]?.isConnected || document.activeElement !== document.body) return;
    const parent = lineage.find((one) => one.isConnected && one.querySelector(FALLBACKS));
    parent?.querySelector<HTMLElement>(FALLBACKS)?.focus({ preventScroll: true });
    track();
  }).observe(document.body, { childList: true, subtree: true });
}
