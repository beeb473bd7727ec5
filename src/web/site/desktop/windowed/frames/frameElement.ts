// What is done to a window's element outside React.
import { isTouchScreen } from "../../../ui/appKit/itemInput";
import type { Rect } from "./geometry";

const lastFocused = new WeakMap<Element, HTMLElement>();

/** Through the CSSOM: the policy allows no style attribute. */
export function placeFrame({ style }: HTMLElement, { x, y, width, height }: Rect): void {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

export function rememberFocus(frame: Element, target: EventTarget | null): void {
  if (target instanceof HTMLElement && target.matches("[data-content] *"))
    lastFocused.set(frame, target);
}

/** Puts the focus where it last was in the window, or where its app wants it first. */
export function focusFrame(frame: HTMLElement): void {
  const last = lastFocused.get(frame);
  const wanted = last?.isConnected
    ? last
    : frame.querySelector<HTMLElement>("[data-content] [data-focus-fallback]");
  // A field would bring up the keyboard, over half of the screen.
  const isUnwelcome = wanted?.matches("input, textarea") && isTouchScreen();
  if (!isUnwelcome) wanted?.focus({ preventScroll: true });
  if (!frame.contains(document.activeElement)) frame.focus({ preventScroll: true });
}

/** For content that arrives after its window has opened. On a fresh page, only a field takes the focus. */
export function focusIfWaiting(inside: Element | null): void {
  const frame = inside?.closest<HTMLElement>("[data-window][data-active]");
  const isFresh = document.activeElement === document.body;
  const isWaiting = isFresh
    ? frame?.querySelector("input[data-focus-fallback]")
    : document.activeElement?.matches("[data-active], [data-active] > [data-content]");
  if (frame && isWaiting) focusFrame(frame);
}
