import { savedPosition, savePosition } from "../navigation/scrollPositions";
import type { View } from "../view";

/** On the desktop the book's right page scrolls. A post on a phone scrolls the window. */
function scrollerOf({ layout }: View): Element | null {
  if (layout === "desktop") return document.querySelector("[data-book] section[tabindex]");
  return document.querySelector("[data-document]") && document.documentElement;
}

/**
 * Keeps the scroll position across a change of language, where the text's length differs: as a
 * fraction of the current section on the mobile page, and of the whole page elsewhere.
 */
export function preserveScroll(from: View, to: View, render: () => void): void {
  if (from.path !== to.path) {
    render();
    return;
  }
  const position = savedPosition(from);
  // Clearing `width` makes the offset scale with the section's height, as after a rotation.
  if (position) savePosition(to, { ...position, width: undefined });
  const rangeOf = (scroller: Element) => scroller.scrollHeight - scroller.clientHeight;
  const before = scrollerOf(from);
  const fraction = before ? before.scrollTop / rangeOf(before) : 0;
  render();
  const after = scrollerOf(to);
  if (after && fraction > 0) after.scrollTop = fraction * rangeOf(after);
}
