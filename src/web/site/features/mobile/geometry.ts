import { clamp } from "../../../../model/clamp";
import type { MobileSection } from "../../../../model/site/shell";
import type { ScrollPosition } from "../../runtime/navigation/scrollPositions";

export const pageWidth = () => document.documentElement.clientWidth;
const maxScrollY = () => document.documentElement.scrollHeight - innerHeight;
const clamped = (y: number) => clamp(y, 0, maxScrollY());

export function sectionElement({ id }: MobileSection): HTMLElement {
  return document.getElementById(id) ?? document.body;
}

/** The `scrollY` at which a section starts, clamped: the last ones may not reach the top. */
export function startOf(section: MobileSection): number {
  const element = sectionElement(section);
  const margin = Number.parseFloat(getComputedStyle(element).scrollMarginTop);
  return clamped(scrollY + element.getBoundingClientRect().top - margin);
}

export function positionIn(section: MobileSection): ScrollPosition {
  const height = sectionElement(section).offsetHeight;
  return { section: section.id, offset: scrollY - startOf(section), width: pageWidth(), height };
}

/** At another width the text has reflowed, so the offset scales with the section's height. */
export function scrollTopOf(section: MobileSection, position: ScrollPosition | undefined): number {
  const { offset = 0, width, height } = position ?? {};
  const scale = height && width !== pageWidth() ? sectionElement(section).offsetHeight / height : 1;
  return clamped(startOf(section) + offset * scale);
}

/** The last section that reaches the viewport's top third, or the final one at the page's end. */
export function sectionInView(sections: MobileSection[]): MobileSection | undefined {
  const isAtEnd = scrollY > 0 && scrollY >= maxScrollY() - 2;
  const line = Math.min(scrollY + 100, innerHeight / 3);
  return sections.findLast(
    (one) => isAtEnd || sectionElement(one).getBoundingClientRect().top < line,
  );
}
