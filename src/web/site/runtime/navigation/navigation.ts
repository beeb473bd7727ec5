import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import { absoluteUrl } from "../../../../model/pages/routes";
import type { Shell } from "../../../../model/site/shell";
import { isLanguageInUrl, isOnScreen } from "../languages/current";
import { currentLayout, mayChangeLayout, onLayoutChange } from "../layout";
import type { ChunkFailure } from "../loading/chunkLoader";
import type { Notices } from "../loading/notices";
import { hasMobilePage } from "../pageKinds";
import type { Store } from "../store";
import type { View } from "../view";
import { currentEntry, onBackOrForward, replaceUrl, type WriteMode, writeEntry } from "./history";
import type { PageLoader } from "./pageLoader";
import { pathInUrl, urlOf } from "./urls";

interface Move extends Pick<View, "path" | "section"> {
  /** Absent when the address is already right: after Back, or a change of layout. */
  history?: WriteMode;
}

export type Navigation = ReturnType<typeof createNavigation>;

const withoutFragment = (path: string) => path.replace(/#.*/, "");

/** Browsers read these when a visitor shares the page. */
function updateHead({ url = "", hasTrailingSlash, tabs }: Shell, { page, path }: View): void {
  document.title = tabs.find((tab) => tab.path === path)?.title ?? page.title;
  document.querySelector("[name=description]")?.setAttribute("content", page.description);
  document
    .querySelector("[rel=canonical]")
    ?.setAttribute("href", absoluteUrl(url, path, hasTrailingSlash));
}

/** Moves within the site without a page load, so the music goes on and no visit is counted. */
export function createNavigation(
  shell: Shell,
  view: Store<View>,
  loadPage: PageLoader,
  notices: Notices,
) {
  let pending: Move | undefined;

  function setPending(move: Move | undefined): void {
    pending = move;
    document.documentElement.toggleAttribute("data-moving", move !== undefined);
  }

  /** A move between the tabs that the mobile page holds needs no data. */
  function isOnMobilePage(path: string): boolean {
    const { layout, page } = view.get();
    const isMobile = layout === "mobile" && currentLayout() === "mobile";
    return isMobile && hasMobilePage(page) && shell.sections.some((one) => one.path === path);
  }

  async function show(wanted: Move): Promise<void> {
    // Back may have led into another language, which `editions.ts` then shows.
    if (!isOnScreen(view.get()) || !(wanted.history || isLanguageInUrl(shell))) return;
    const move = { ...wanted };
    const { section } = move;
    const address = urlOf(shell, move.path);
    const path = withoutFragment(move.path);
    const layout = currentLayout();
    setPending(move);
    notices.hide("page");
    const loadAfresh = () =>
      move.history
        ? location[move.history === "push" ? "assign" : "replace"](address)
        : location.reload();
    const offerRetry = (failure?: ChunkFailure) =>
      notices.show("page", failure, () => show(move), loadAfresh);
    // The request goes on after this, and the move is still made if its answer comes.
    const timer = setTimeout(() => pending === move && offerRetry(), REQUEST_TIMEOUT_MS);
    const result = isOnMobilePage(path) ? view.get() : await loadPage(path, layout, true);
    clearTimeout(timer);
    if (pending !== move) return;
    notices.hide("page");
    setPending(undefined);
    if (!isOnScreen(view.get())) return;

    if (result.page) {
      if (move.history) writeEntry(move.history, address);
      const { page, resume } = result;
      view.set({ page, resume, path, layout, section, entry: currentEntry() });
    } else if (result.isGone) {
      loadAfresh();
    } else {
      offerRetry(result.chunkFailure);
    }
  }

  const showAddress = () => show({ path: pathInUrl(shell) });

  function prefetchOtherLayout(): void {
    if (!mayChangeLayout()) return;
    const other = currentLayout() === "mobile" ? "desktop" : "mobile";
    const { path, page } = view.get();
    const tabs = hasMobilePage(page) ? shell.tabs : [];
    for (const target of [{ path }, ...tabs]) void loadPage(target.path, other);
  }

  return {
    go(path: string, { replace, section }: { replace?: boolean } & Pick<View, "section"> = {}) {
      const isHere = path === pathInUrl(shell);
      void show({ path, section, history: replace || isHere ? "replace" : "push" });
    },
    /** Keeps the address in step with the visitor's scrolling, within one history entry. */
    follow(path: string) {
      if (path === view.get().path && !location.hash) return;
      replaceUrl(urlOf(shell, path) + location.search);
      view.set({ path });
    },
    isMoving: () => pending !== undefined,
    prefetch: (path: string, withFeatures?: boolean) =>
      loadPage(withoutFragment(path), currentLayout(), withFeatures),
    start() {
      view.subscribe(() => updateHead(shell, view.get()));
      view.subscribe(prefetchOtherLayout);
      prefetchOtherLayout();
      onBackOrForward(showAddress);
      // The visitor may have pressed Back before the script arrived.
      if (view.get().path !== pathInUrl(shell)) void showAddress();
      onLayoutChange(() => (pending ? show(pending) : showAddress()));
    },
  };
}
