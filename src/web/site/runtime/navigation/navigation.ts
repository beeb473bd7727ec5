import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import { absoluteUrl } from "../../../../model/pages/routes";
import type { Shell } from "../../../../model/site/shell";
import { isActiveEdition, isLanguageInUrl } from "../languages/current";
import { currentLayout, mayChangeLayout, onLayoutChange } from "../layout";
import type { ChunkFailure } from "../loading/chunkLoader";
import type { Notices } from "../loading/notices";
import { hasMobilePage } from "../pageKinds";
import type { Store } from "../store";
import type { View } from "../view";
import { currentEntry, onBackOrForward, replaceUrl, type WriteMode, writeEntry } from "./history";
import type { PageLoader } from "./pageLoader";
import { pathInUrl, urlOf } from "./urls";

interface NavigationRequest extends Pick<View, "path" | "section"> {
  /** Absent when the URL is already correct: after Back, or a change of layout. */
  history?: WriteMode;
}

export type Navigation = ReturnType<typeof createNavigation>;

const withoutFragment = (path: string) => path.replace(/#.*/, "");

/** Updates the title, description and canonical URL, which browsers use when sharing a page. */
function updateHead({ url = "", hasTrailingSlash, tabs }: Shell, { page, path }: View): void {
  document.title = tabs.find((tab) => tab.path === path)?.title ?? page.title;
  document.querySelector("[name=description]")?.setAttribute("content", page.description);
  document
    .querySelector("[rel=canonical]")
    ?.setAttribute("href", absoluteUrl(url, path, hasTrailingSlash));
}

/** Navigates without a page load, so the music plays on and no visit is counted. */
export function createNavigation(
  shell: Shell,
  view: Store<View>,
  loadPage: PageLoader,
  notices: Notices,
) {
  let pending: NavigationRequest | undefined;

  function setPending(request: NavigationRequest | undefined): void {
    pending = request;
    const mark = () =>
      document.documentElement.toggleAttribute("data-moving", pending !== undefined);
    // Later, because it restyles every element, and a prefetched page is shown by then.
    if (request) setTimeout(mark);
    else mark();
  }

  /** Navigating between sections of the mobile page needs no request. */
  function isOnMobilePage(path: string): boolean {
    const { layout, page } = view.get();
    const isMobile = layout === "mobile" && currentLayout() === "mobile";
    return isMobile && hasMobilePage(page) && shell.sections.some((one) => one.path === path);
  }

  async function show(wanted: NavigationRequest): Promise<void> {
    // Back may have led into another language, which `editions.ts` then shows.
    if (!isActiveEdition(view.get()) || !(wanted.history || isLanguageInUrl(shell))) return;
    const request = { ...wanted };
    const { section } = request;
    const url = urlOf(shell, request.path);
    const path = withoutFragment(request.path);
    const layout = currentLayout();
    setPending(request);
    notices.hide("page");
    const hardNavigate = () =>
      request.history
        ? location[request.history === "push" ? "assign" : "replace"](url)
        : location.reload();
    const offerRetry = (failure?: ChunkFailure) =>
      notices.show("page", failure, () => show(request), hardNavigate);
    // The timeout does not abort the request: a late response still completes the navigation.
    const timer = setTimeout(() => pending === request && offerRetry(), REQUEST_TIMEOUT_MS);
    const result = isOnMobilePage(path) ? view.get() : await loadPage(path, layout, true);
    clearTimeout(timer);
    if (pending !== request) return;
    notices.hide("page");
    setPending(undefined);
    if (!isActiveEdition(view.get())) return;

    if (result.page) {
      if (request.history) writeEntry(request.history, url);
      const { page, resume } = result;
      view.set({ page, resume, path, layout, section, entry: currentEntry() });
    } else if (result.isGone) {
      hardNavigate();
    } else {
      offerRetry(result.chunkFailure);
    }
  }

  const showCurrentUrl = () => show({ path: pathInUrl(shell) });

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
    /** Keeps the URL in step with the visitor's scrolling, within one history entry. */
    syncUrl(path: string) {
      if (path === view.get().path && !location.hash) return;
      replaceUrl(urlOf(shell, path) + location.search);
      view.set({ path });
    },
    isNavigating: () => pending !== undefined,
    prefetch: (path: string, withFeatures?: boolean) =>
      loadPage(withoutFragment(path), currentLayout(), withFeatures),
    start() {
      view.subscribe(() => updateHead(shell, view.get()));
      view.subscribe(prefetchOtherLayout);
      prefetchOtherLayout();
      onBackOrForward(showCurrentUrl);
      // The visitor may have pressed Back before the script arrived.
      if (view.get().path !== pathInUrl(shell)) void showCurrentUrl();
      onLayoutChange(() => (pending ? show(pending) : showCurrentUrl()));
    },
  };
}
