// Puts a resume with a sidebar into reading order. Dates at a margin look like a column too, so a
// gutter counts only if there is a section heading on each side of it.

import { isSameStyle, leadOf, textOfCell } from "../lines";
import { isKnownHeading } from "../text/headings";
import { findPeriod } from "../text/periodInText";
import { isPlace } from "../text/places";
import type { Fragment } from "./fragments";

interface Gutter {
  x: number;
  top: number;
  bottom: number;
}

const STEP = 3;
/** The least distance between the left edges of two columns. */
const MIN_WIDTH = 80;

function gutterAt(x: number, y: number, page: Fragment[]): Gutter {
  const across = page.filter(({ left, right }) => left < x - 1 && right > x + 1).map(({ y }) => y);
  const top = Math.max(0, ...across.filter((one) => one <= y + 2));
  return { x, top: top + 2, bottom: Math.min(Infinity, ...across.filter((one) => one > y)) - 2 };
}

const isWithin = ({ top, bottom }: Gutter, { y }: Fragment) => top < y && y < bottom;

/** Under centred headings, the dates and places at the margin can pass for a column. */
function areFacts(column: Fragment[]): boolean {
  const isFact = (text: string) => isPlace(text) || findPeriod(text)?.start === 0;
  return column.map(textOfCell).filter(isFact).length > column.length * 0.4;
}

function gutterOf(page: Fragment[], bodySize: number): Gutter | undefined {
  const isLarge = (one: Fragment) =>
    one.size > bodySize * 1.2 &&
    page.filter((other) => other.size === one.size && other.left === one.left).length > 1;
  const headings = page.filter((one) => isKnownHeading(textOfCell(one)) || isLarge(one));
  const isPair = (one: Fragment, other: Fragment) =>
    Math.min(one.size, other.size) >
      Math.max(bodySize * 1.08, one.size * 0.75, other.size * 0.75) ||
    (isSameStyle(leadOf(one.spans), leadOf(other.spans)) &&
      [one, other].every(
        (it) =>
          it.size > bodySize - 0.6 &&
          (it.spans[0]?.isBold || /^[^\p{Ll}가-힣]+$/u.test(textOfCell(it))),
      ));
  let best: (Gutter & { score: number }) | undefined;
  for (const heading of headings) {
    const others = headings.filter(
      (one) => one.left < heading.left - MIN_WIDTH && isPair(one, heading),
    );
    for (let x = heading.left; x > heading.left - MIN_WIDTH && others[0]; x -= STEP) {
      const gutter = gutterAt(x, heading.y, page);
      if (!others.some((one) => one.right < x && isWithin(gutter, one))) continue;
      const inside = page.filter((one) => isWithin(gutter, one));
      if (areFacts(inside.filter(({ left }) => left > x))) continue;
      // A margin with little but headings in it is no column either.
      const margin = inside.filter(({ left }) => left < x - 1);
      if (margin.filter((one) => headings.includes(one)).length > margin.length * 0.55) continue;
      const edges = inside.filter(({ left }) => left > x - 1 && left < x + STEP * 2).length;
      // Of two gutters as long, the one that the right column starts at wins.
      const score = inside.length + edges / 1000;
      if (score > (best?.score ?? 0)) best = { ...gutter, score };
    }
  }
  return best;
}

/** The fragments of each column. A column that goes on over several pages is one. */
export function columnsOf(pages: Fragment[][], bodySize: number): Fragment[][] {
  const [above, left, right]: [Fragment[], Fragment[], Fragment[]] = [[], [], []];
  const widthOf = (all: Fragment[]) =>
    Math.max(...all.map((one) => one.right)) - Math.min(...all.map((one) => one.left));
  const columns = [above];
  let last: Gutter | undefined;
  for (const page of pages) {
    const carried = last?.bottom === Infinity ? gutterAt(last.x, 0, page) : undefined;
    const gutter = carried?.bottom === Infinity ? carried : gutterOf(page, bodySize);
    if (gutter && !columns.includes(left)) columns.push(left, right);
    for (const one of page) {
      if (gutter && isWithin(gutter, one)) (one.left < gutter.x - 1 ? left : right).push(one);
    }
    const wider = widthOf(left) > widthOf(right) ? left : right;
    for (const one of page) {
      if (gutter && isWithin(gutter, one)) continue;
      const isAbove = !last && (!gutter || one.y <= gutter.top);
      (isAbove ? above : wider).push(one);
    }
    last = gutter ?? last;
  }
  return columns.filter((column) => column[0]);
}
