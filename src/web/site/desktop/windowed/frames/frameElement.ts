// Direct DOM operations on a window's element, outside React.
import { isTouchScreen } from "../../../ui/appKit/itemInput";
import type { Rect } from "./geometry";

const lastFocused = new WeakMap<Element, HTMLElement>();

/** Uses the CSSOM, because the CSP forbids `style` attributes. */
export function placeFrame({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

export function saveFocus(frame: Element, target: EventTarget | null): void {
  if (target instanceof HTMLElement && target.matches("[data-content] *"))
    lastFocused.set(frame, target);
}

/** Focuses the window's last focused element, or else its app's `data-focus-fallback`. */
export function focusFrame(frame: HTMLElement): void {
  const last = lastFocused.get(frame);
  const wanted = last?.isConnected
    ? last
    : frame.querySelector<HTMLElement>("[data-content] [data-focus-fallback]");
  // On a touch screen, focusing a text field would open the on-screen keyboard.
  const opensKeyboard = wanted?.matches("input, textarea") && isTouchScreen();
  if (!opensKeyboard) wanted?.focus({ preventScroll: true });
  if (!frame.contains(document.activeElement)) frame.focus({ preventScroll: true });
}

/** Focuses content that loads after its window opened. On a fresh page load, only an input. */
export function focusIfWaiting(inside: Element | null): void {
  const frame = inside?.closest<HTMLElement>("[data-window][data-active]");
  const isFresh = document.activeElement === document.body;
  const isWaiting = isFresh
    ? frame?.querySelector("input[data-focus-fallback]")
    : document.activeElement?.matches("[data-active], [data-active] > [data-content]");
  if (frame && isWaiting) focusFrame(frame);
}
