import type { KeyboardEvent } from "react";

/** Up and Down cycle focus through `items`. Home and End jump to the first and the last. */
export function stepFocus(event: KeyboardEvent, items: HTMLElement[]): void {
  const at = items.indexOf(document.activeElement as HTMLElement);
  const isInField = event.target instanceof HTMLInputElement;
  const ends = isInField ? {} : { Home: 0, End: -1 };
  const to = (
    { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, ...ends } as Record<string, number>
  )[event.key];
  if (to === undefined || event.nativeEvent.isComposing) return;
  event.preventDefault();
  items.at(to % items.length)?.focus();
}
