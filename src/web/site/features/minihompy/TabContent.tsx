import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { useShell, useView } from "../../runtime/context";
import { isShortcut } from "../../runtime/modifierKeys";
import { savedPosition, savePosition } from "../../runtime/navigation/scrollPositions";
import type { View } from "../../runtime/view";
import { classes } from "../../ui/classes";
import styles from "./Minihompy.module.css";
import overflow from "./overflow.module.css";

const LINE_PX = 40;

function keepScrollPosition(scroller: HTMLElement, view: View): () => void {
  // Scrolling that was done before the script arrived counts for more than a saved position.
  const wanted = scroller.scrollTop || savedPosition(view)?.offset || 0;
  let placedAt: number | undefined;
  const place = () => {
    scroller.scrollTop = wanted;
    placedAt = scroller.scrollTop;
  };
  // Content that is fetched later may be what the position lies in.
  const growth = new MutationObserver(place);
  growth.observe(scroller, { childList: true, subtree: true });
  const onScroll = () => {
    if (scroller.scrollTop === placedAt) return;
    placedAt = undefined;
    growth.disconnect();
    savePosition(view, { offset: scroller.scrollTop });
  };
  place();
  if (placedAt === wanted) growth.disconnect();
  savePosition(view, { offset: wanted });
  scroller.addEventListener("scroll", onScroll, { passive: true });
  return () => {
    growth.disconnect();
    scroller.removeEventListener("scroll", onScroll);
  };
}

/** The focus stays on a tab that was opened, outside the scroller, so its keys are passed on. */
function scrollByKey(scroller: HTMLElement, event: KeyboardEvent): void {
  const { key, target, shiftKey } = event;
  const isPassedOn = target instanceof Element && target.matches("body, main, main nav a");
  const [page, all] = [scroller.clientHeight - LINE_PX, scroller.scrollHeight];
  const distances: Record<string, number> = {
    ArrowDown: LINE_PX,
    ArrowUp: -LINE_PX,
    PageDown: page,
    PageUp: -page,
    " ": shiftKey ? -page : page,
    End: all,
    Home: -all,
  };
  if (!isPassedOn || isShortcut(event) || !distances[key]) return;
  const before = scroller.scrollTop;
  scroller.scrollBy(0, distances[key]);
  if (scroller.scrollTop !== before) event.preventDefault();
}

/** The right page's scrolling area. Give it the page's path as its key. */
export function TabContent({ children }: { children: ReactNode }) {
  const view = useView();
  const { showcase, shelf } = useShell().features;
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (scroller.current) return keepScrollPosition(scroller.current, view);
  }, [view]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) =>
      scroller.current && scrollByKey(scroller.current, event);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <section
      ref={scroller}
      className={classes(styles.content, (showcase || shelf) && overflow.fades)}
      aria-label={view.page.tabLabel}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
      tabIndex={0}
    >
      {children}
    </section>
  );
}
