import type { MobileSection } from "../../../../model/site/shell";
import type { Runtime } from "../../runtime/context";
import { savedPosition, savePosition } from "../../runtime/navigation/scrollPositions";
import {
  pageWidth,
  positionIn,
  scrollTopOf,
  sectionElement,
  sectionInView,
  startOf,
} from "./geometry";
import { smoothScroll } from "./smoothScroll";

/** Scrolling less than this from a section's start does not leave the section. */
const SLACK_PX = 48;

export function sectionAt(sections: MobileSection[], path: string): MobileSection {
  const [first] = sections;
  if (!first) throw new Error("The mobile page has no sections.");
  return sections.find((section) => section.path === path) ?? first;
}

/**
 * Ties the mobile page's scroll position to the address, both ways, until `signal` aborts.
 * `isPrerendered` says that the visitor has had the page since before the script.
 */
export function keepPlace(
  { shell: { sections }, view, navigation }: Runtime,
  isPrerendered: boolean,
  onSection: (section: MobileSection) => void,
  signal: AbortSignal,
): void {
  let { entry, path } = view.get();
  let current = sectionAt(sections, path);
  let width = pageWidth();
  /** The last position that we set, to tell its scroll event from the visitor's. */
  let placedAt: number | undefined;
  let animation: AbortController | undefined;

  const named = (id: string | undefined) => sections.find((section) => section.id === id);

  function select(section: MobileSection): void {
    current = section;
    onSection(section);
  }

  function follow(section: MobileSection): void {
    select(section);
    path = section.path;
    navigation?.follow(path);
  }

  function place(): void {
    width = pageWidth();
    const top = scrollTopOf(current, savedPosition(view.get()));
    if (Math.abs(top - scrollY) >= 1) scrollTo(0, top);
    placedAt = scrollY;
  }

  /** A link that was followed before its script arrived has left its section in the fragment. */
  function selectFromAddress(): void {
    const linked = named(location.hash.slice(1));
    if (linked) {
      follow(linked);
      // Two sections may share the address that replaces the fragment.
      savePosition(view.get(), { section: linked.id, offset: 0 });
    } else {
      select(named(savedPosition(view.get())?.section) ?? sectionAt(sections, path));
    }
  }

  function onScroll(): void {
    if (animation || scrollY === placedAt || pageWidth() !== width) return;
    placedAt = undefined;
    const isNearStart = Math.abs(scrollY - startOf(current)) < SLACK_PX;
    follow((!isNearStart && sectionInView(sections)) || current);
    savePosition(view.get(), positionIn(current));
  }

  /** A phone's toolbar also resizes the window, in mid-scroll, which must not be disturbed. */
  function onResize(): void {
    if (!animation && (pageWidth() !== width || scrollY === placedAt)) place();
  }

  function scrollToSection(section: MobileSection): void {
    select(section);
    savePosition(view.get(), { section: section.id, offset: 0 });
    sectionElement(section).focus({ preventScroll: true });
    placedAt = undefined;
    animation = new AbortController();
    const { signal } = animation;
    signal.onabort = () => {
      animation = undefined;
      width = pageWidth();
      if (signal.reason instanceof Event) onScroll();
      else placedAt = scrollY;
    };
    smoothScroll(() => startOf(section), animation);
  }

  function onMove(): void {
    const next = view.get();
    if (next.layout !== "mobile" || (next.entry === entry && next.path === path)) return;
    ({ entry, path } = next);
    animation?.abort();
    const linked = named(next.section);
    if (linked) {
      scrollToSection(linked);
    } else {
      selectFromAddress();
      place();
    }
  }

  /** Whether the visitor has scrolled the prerendered page, which the script must not undo. */
  function hasVisitorScrolled(): boolean {
    const distance = scrollY - startOf(current);
    // Just short of the section is the fonts' doing: they reflow the text above after the jump.
    if (Math.abs(distance) < SLACK_PX) return distance >= 1 && !savedPosition(view.get());
    // Near the top, the browser has not jumped to the section, unless the anchor has the focus.
    const hasJumped = document.activeElement?.hasAttribute("autofocus") === true;
    return scrollY >= SLACK_PX || (hasJumped && scrollY === 0);
  }

  selectFromAddress();
  if (isPrerendered && hasVisitorScrolled()) onScroll();
  else place();

  const unsubscribe = view.subscribe(onMove);
  const resizes = new ResizeObserver(onResize);
  resizes.observe(document.body);
  addEventListener("resize", onResize, { signal });
  addEventListener("scroll", onScroll, { passive: true, signal });
  signal.addEventListener("abort", () => {
    animation?.abort();
    resizes.disconnect();
    unsubscribe();
  });
}
