import { savedPosition, savePosition } from "../navigation/scrollPositions";
import type { View } from "../view";

/** On the desktop the book's right page scrolls. A post on a phone scrolls the window. */
function scrollerOf({ layout }: View): Element | null {
  if (layout === "desktop") return document.querySelector("[data-book] section[tabindex]");
  return document.querySelector("[data-document]") && document.documentElement;
}

/**
 * Shows the same place of a page in another language, where the text has another length: the same
 * share of its section on the mobile page, and else of the whole page.
 */
export function carryPlace(from: View, to: View, render: () => void): void {
  if (from.path !== to.path) {
    render();
    return;
  }
  const position = savedPosition(from);
  // With no width, the offset is scaled as it is after a rotation.
  if (position) savePosition(to, { ...position, width: undefined });
  const rangeOf = (scroller: Element) => scroller.scrollHeight - scroller.clientHeight;
  const before = scrollerOf(from);
  const share = before ? before.scrollTop / rangeOf(before) : 0;
  render();
  const after = scrollerOf(to);
  if (after && share > 0) after.scrollTop = share * rangeOf(after);
}
