const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

/**
 * Drops the second click of a double-click if the first removed, moved or covered its target.
 * Otherwise that click would activate or select whatever is now under the pointer.
 */
export function guardDoubleClicks(): void {
  let first: { pressed: Element; event: MouseEvent } | undefined;
  let isTouch = false;
  let isRepeat = false;
  let isOffTarget = false;

  /** Not every phone counts taps in `detail`, so taps are also matched by time and position. */
  const repeats = (before: MouseEvent, { detail, timeStamp, x, y }: MouseEvent) =>
    detail > 1 ||
    (isTouch &&
      timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(x - before.x, y - before.y) < DOUBLE_TAP_PX);

  function onPress(event: MouseEvent): void {
    isRepeat = first !== undefined && repeats(first.event, event);
    isOffTarget = false;
    if (first && isRepeat)
      isOffTarget = !first.pressed.contains(
        document.elementFromPoint(first.event.x, first.event.y),
      );
    else if (event.target instanceof Element)
      first = {
        pressed: event.target.closest("a, button, [role=gridcell]") ?? event.target,
        event,
      };
  }

  function filter(event: MouseEvent): void {
    // A slow navigation may remove the target between the second press and its click.
    const isGone = isRepeat && event.type === "click" && !first?.pressed.isConnected;
    // A click made by a key or a script has a detail of 0.
    if (!(isOffTarget || isGone) || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
  addEventListener("mousedown", onPress, true);
  for (const type of ["mousedown", "click", "dblclick"] as const)
    addEventListener(type, filter, true);
}
