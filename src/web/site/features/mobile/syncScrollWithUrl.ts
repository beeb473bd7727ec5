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
 * Syncs the mobile page's scroll position and the URL, both ways, until `signal` aborts.
 * `isPrerendered` means that the page was visible, and could be scrolled, before hydration.
 */
export function syncScrollWithUrl(
  { shell: { sections }, view, navigation }: Runtime,
  isPrerendered: boolean,
  onSection: (section: MobileSection) => void,
  signal: AbortSignal,
): void {
  let { entry, path } = view.get();
  let current = sectionAt(sections, path);
  let width = pageWidth();
  /** The last position that we set, to tell its scroll event from the visitor's. */
  let lastSetY: number | undefined;
  let animation: AbortController | undefined;

  const sectionById = (id: string | undefined) => sections.find((section) => section.id === id);

  function select(section: MobileSection): void {
    current = section;
    onSection(section);
  }

  function follow(section: MobileSection): void {
    select(section);
    path = section.path;
    navigation?.syncUrl(path);
  }

  function restoreScroll(): void {
    width = pageWidth();
    const top = scrollTopOf(current, savedPosition(view.get()));
    if (Math.abs(top - scrollY) >= 1) scrollTo(0, top);
    lastSetY = scrollY;
  }

  /** A section link clicked before hydration leaves the section's ID in the URL fragment. */
  function selectFromUrl(): void {
    const linked = sectionById(location.hash.slice(1));
    if (linked) {
      follow(linked);
      // Save the section too, because two sections may share one path.
      savePosition(view.get(), { section: linked.id, offset: 0 });
    } else {
      select(sectionById(savedPosition(view.get())?.section) ?? sectionAt(sections, path));
    }
  }

  function onScroll(): void {
    if (animation || scrollY === lastSetY || pageWidth() !== width) return;
    lastSetY = undefined;
    const isNearStart = Math.abs(scrollY - startOf(current)) < SLACK_PX;
    follow((!isNearStart && sectionInView(sections)) || current);
    savePosition(view.get(), positionIn(current));
  }

  /** Ignores height changes after the visitor scrolls: a phone's toolbar causes them mid-scroll. */
  function onResize(): void {
    if (!animation && (pageWidth() !== width || scrollY === lastSetY)) restoreScroll();
  }

  function scrollToSection(section: MobileSection): void {
    select(section);
    savePosition(view.get(), { section: section.id, offset: 0 });
    sectionElement(section).focus({ preventScroll: true });
    lastSetY = undefined;
    animation = new AbortController();
    const { signal } = animation;
    signal.onabort = () => {
      animation = undefined;
      width = pageWidth();
      if (signal.reason instanceof Event) onScroll();
      else lastSetY = scrollY;
    };
    smoothScroll(() => startOf(section), animation);
  }

  function onNavigate(): void {
    const next = view.get();
    if (next.layout !== "mobile" || (next.entry === entry && next.path === path)) return;
    ({ entry, path } = next);
    animation?.abort();
    const linked = sectionById(next.section);
    if (linked) {
      scrollToSection(linked);
    } else {
      selectFromUrl();
      restoreScroll();
    }
  }

  /** Whether the visitor has scrolled the prerendered page, which the script must not undo. */
  function hasVisitorScrolled(): boolean {
    const distance = scrollY - startOf(current);
    // A small negative offset comes from web fonts reflowing the text above, after the jump.
    if (Math.abs(distance) < SLACK_PX) return distance >= 1 && !savedPosition(view.get());
    // Near the top, assume that the autofocus jump never happened, unless the anchor has focus.
    const hasJumped = document.activeElement?.hasAttribute("autofocus") === true;
    return scrollY >= SLACK_PX || (hasJumped && scrollY === 0);
  }

  selectFromUrl();
  if (isPrerendered && hasVisitorScrolled()) onScroll();
  else restoreScroll();

  const unsubscribe = view.subscribe(onNavigate);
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
