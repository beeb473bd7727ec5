import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { useShell, useView } from "../../runtime/context";
import { listenOnWindow } from "../../runtime/listenOnWindow";
import { isShortcut } from "../../runtime/modifierKeys";
import { savedPosition, savePosition } from "../../runtime/navigation/scrollPositions";
import type { View } from "../../runtime/view";
import { classes } from "../../ui/classes";
import styles from "./Minihompy.module.css";
import overflow from "./overflow.module.css";

const LINE_PX = 40;

function persistScrollPosition(scroller: HTMLElement, view: View): () => void {
  // Scrolling done before hydration wins over the saved position.
  const wanted = scroller.scrollTop || savedPosition(view)?.offset || 0;
  let restoredTop: number | undefined;
  const restore = () => {
    scroller.scrollTop = wanted;
    restoredTop = scroller.scrollTop;
  };
  // The position may be in content that loads later, so retry as the content grows.
  const observer = new MutationObserver(restore);
  observer.observe(scroller, { childList: true, subtree: true });
  const onScroll = () => {
    if (scroller.scrollTop === restoredTop) return;
    restoredTop = undefined;
    observer.disconnect();
    savePosition(view, { offset: scroller.scrollTop });
  };
  restore();
  if (restoredTop === wanted) observer.disconnect();
  savePosition(view, { offset: wanted });
  scroller.addEventListener("scroll", onScroll, { passive: true });
  return () => {
    observer.disconnect();
    scroller.removeEventListener("scroll", onScroll);
  };
}

/** Focus stays on the clicked tab link, outside the scroller, so forward its scroll keys. */
function scrollByKey(scroller: HTMLElement | null, event: KeyboardEvent): void {
  if (!scroller) return;
  const { key, target, shiftKey } = event;
  const shouldForward = target instanceof Element && target.matches("body, main, main nav a");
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
  if (!shouldForward || isShortcut(event) || !distances[key]) return;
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
    if (scroller.current) return persistScrollPosition(scroller.current, view);
  }, [view]);
  useEffect(() => listenOnWindow(["keydown"], (event) => scrollByKey(scroller.current, event)), []);
  return (
    <section
      ref={scroller}
      className={classes(styles.content, (showcase || shelf) && overflow.fades)}
      aria-label={view.page.tabLabel}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: lets keyboard users scroll it.
      tabIndex={0}
    >
      {children}
    </section>
  );
}
