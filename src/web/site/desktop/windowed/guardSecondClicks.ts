/**
 * When the first click of a double-click opens, moves or closes a window, the second would land on
 * whatever has come under the pointer. This drops it.
 */
export function guardSecondClicks(signal: AbortSignal): void {
  let first: { pressed: Element; x: number; y: number } | undefined;
  let isStray = false;
  function filter(event: MouseEvent): void {
    if (event.type === "mousedown" && event.target instanceof Element) {
      const { target, detail, clientX: x, clientY: y } = event;
      isStray =
        detail > 1 &&
        first !== undefined &&
        !first.pressed.contains(document.elementFromPoint(first.x, first.y));
      if (detail < 2)
        first = { pressed: target.closest("a, button, [role=gridcell]") ?? target, x, y };
    }
    if (!isStray || event.detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of ["mousedown", "click", "dblclick"] as const)
    addEventListener(type, filter, { capture: true, signal });
}
