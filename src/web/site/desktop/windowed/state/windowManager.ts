// Keeps the windows and the URL in sync, both ways. The URL names the active window.

import type { Program } from "../../../../../model/desktop/apps";
import type { Size } from "../../../../../model/desktop/desktop";
import { hasManyWindows, programTitle, programUrl } from "../../../../../model/desktop/desktop";
import { fill } from "../../../../../model/i18n/fill";
import type { WordGroups } from "../../../../../model/i18n/words";
import type { Page } from "../../../../../model/pages/page";
import { PATHS } from "../../../../../model/pages/routes";
import type { Runtime } from "../../../runtime/context";
import { desktopOf } from "../../../runtime/context";
import {
  currentEntry,
  type EntryState,
  entryState,
  type WriteMode,
  writeEntry,
} from "../../../runtime/navigation/history";
import { pathInUrl, urlOf } from "../../../runtime/navigation/urls";
import { hasMobilePage } from "../../../runtime/pageKinds";
import { asString } from "../../../runtime/storage";
import { createStore } from "../../../runtime/store";
import type { View } from "../../../runtime/view";
import { restoreArrangement, saveArrangement } from "./storedArrangement";
import { storedWindows } from "./storedItems";
import {
  type Arrangement,
  emptyArrangement,
  reduce,
  shownWindows,
  type WindowAction,
  type WindowState,
  windowOf,
} from "./windows";
import { fileAt, kindAt, pathOf } from "./windowUrls";

export function createWindowManager(runtime: Runtime, words: WordGroups["appNames"]) {
  const { shell, view, navigation, otherViews } = runtime;
  const { windows: specs, home } = desktopOf(shell);
  /** The Portfolio has its own view, so it keeps its page while the URL names another window. */
  const portfolio = createStore<View>(view.get());
  /** The area is 0×0 until it is measured. Meanwhile, CSS places the one prerendered window. */
  const store = createStore(
    openUrl(emptyArrangement(specs, { width: 0, height: 0 }), view.get().path),
  );
  let portfolioState: EntryState | undefined;
  let isSettingView = false;
  let hasInteracted = false;
  /** Maps a file's or a demo's window ID to the ID of the window that opened it. */
  const openers = new Map<string, string | undefined>();
  const isLanding = view.get().page === view.initial.page;

  const isNarrow = () => view.get().layout === "mobile";

  function windowFor(state: Arrangement, url: string, kind: Program | "portfolio") {
    const same = state.windows.find(
      (one) => one.kind === kind && (!hasManyWindows(kind) || fileAt(one.url) === fileAt(url)),
    );
    let number = 1;
    while (windowOf(state, kind + number)) number++;
    return {
      same,
      window: { id: same?.id ?? (hasManyWindows(kind) ? kind + number : kind), kind, url },
    };
  }

  function openUrl(state: Arrangement, url: string): Arrangement {
    const kind = kindAt(url, shell);
    return reduce(
      state,
      kind ? { type: "open", window: windowFor(state, url, kind).window } : { type: "blur" },
    );
  }

  function topWindowWithUrl(): WindowState | undefined {
    const state = store.get();
    return state.active ? shownWindows(state).findLast(({ url }) => url) : undefined;
  }

  /** Builds an app's `Page` locally, so that its window opens at once, even offline. */
  function viewOf(window: WindowState | undefined): Partial<View> | undefined {
    if (window?.kind === "portfolio")
      return portfolio.get().page.tabLabel ? portfolio.get() : undefined;
    const { title, description } = home;
    const { language } = view.get().page;
    let page: Page = { path: PATHS.home, language, title, description, kind: "home", content: {} };
    if (window && window.kind !== "media") {
      const program = window.kind;
      page = {
        path: programUrl(program),
        language,
        title: programTitle(window.title ?? words[`${program}App`], title),
        description: fill(words[`${program}About`], { name: shell.owner.name }),
        kind: "app",
        content: { program },
      };
    }
    return { page, path: page.path, entry: currentEntry() };
  }

  const currentUrl = () => view.get().path + location.search + location.hash;

  function setView(changes: Partial<View>): void {
    isSettingView = true;
    view.set(changes);
    isSettingView = false;
  }

  /** Printing the desktop prints the resume, which an app's page data lacks. */
  async function fetchResume(): Promise<void> {
    const result = await navigation?.prefetch(PATHS.home);
    if (result?.page && !store.get().active) setView({ resume: result.resume });
  }

  function syncUrl(mode: WriteMode = "replace"): void {
    // After Back or Forward, the URL is ahead of the windows until its page has loaded.
    const isUrlAhead = navigation?.isNavigating() && pathInUrl(shell) !== view.get().path;
    if (isUrlAhead && mode === "replace") return;
    const window = topWindowWithUrl();
    const url = window?.url ?? PATHS.home;
    if (mode === "push" || url !== currentUrl()) {
      const { entry } = portfolio.get();
      if (entryState().entry === entry) portfolioState = entryState();
      const state = window?.kind === "portfolio" ? (portfolioState ?? { entry }) : {};
      writeEntry(mode, urlOf(shell, url), state);
      // Cache the page's data now, so that Back works offline.
      void navigation?.prefetch(pathOf(url));
    }
    if (!window && !view.get().resume) void fetchResume();
    const next = viewOf(window);
    if (next?.path === view.get().path && next.page?.title === view.get().page.title) return;
    setView(next ?? { path: pathOf(url) });
  }

  function commit(state: Arrangement, mode?: WriteMode): void {
    if (state === store.get()) return;
    store.set(state);
    saveArrangement(shell, state, portfolio.get().entry);
    syncUrl(mode);
  }

  function dispatch(action: WindowAction): void {
    hasInteracted ||= action.type !== "resizeArea" && action.type !== "describe";
    commit(reduce(store.get(), action));
  }

  /** Updates the windows after a link to the Portfolio, Back, Forward, or a layout change. */
  function onViewChange(): void {
    const now = view.get();
    const isDesktopPage = now.page.tabLabel || ["home", "app"].includes(now.page.kind);
    if (isSettingView || !isDesktopPage || (isNarrow() && hasMobilePage(now.page))) return;
    let state = store.get();
    if (now.page.tabLabel) {
      portfolioState = undefined;
      portfolio.set(now);
    } else if (now.layout !== portfolio.get().layout) {
      portfolio.set({ layout: now.layout });
    }
    // Back to the desktop minimizes the windows: a visible effect that loses no state.
    if (now.page.kind === "home") state = reduce(state, { type: "showDesktop" });
    commit(openUrl(state, currentUrl()));
  }

  /** Where a phone's full-screen app goes back to: the window that opened it, or the app list. */
  function backUrl({ id }: WindowState): string {
    const opener = windowOf(store.get(), openers.get(id));
    return opener?.url ?? PATHS.portfolio + (isLanding ? "" : "#apps");
  }

  const go: NonNullable<Runtime["navigation"]>["go"] = (url, options) => {
    const kind = kindAt(url, shell);
    if (!kind || kind === "portfolio") return navigation?.go(url, options);
    const { same, window } = windowFor(store.get(), url, kind);
    if (hasManyWindows(kind)) openers.set(window.id, topWindowWithUrl()?.id);
    const opening = fileAt(url) ? window : { ...window, url: same?.url ?? url };
    commit(
      reduce(store.get(), { type: "open", window: opening }),
      same && !isNarrow() ? "replace" : "push",
    );
  };

  return {
    store,
    portfolio,
    dispatch,
    go,
    backUrl,
    syncUrl,
    /** True until the visitor navigates, or acts on a window or the desktop. */
    isFirstView: () => !hasInteracted && view.get().page === view.initial.page,
    /** On a phone each folder adds a history entry, as in mobile file managers. */
    showFile(id: string, path: string): void {
      const window = windowOf(store.get(), id);
      if (!window?.url) return;
      const url = programUrl(window.kind as Program, path);
      if (url === window.url) return;
      const addsEntry = isNarrow() && window.kind === "explorer";
      commit(
        reduce(store.get(), { type: "describe", id, changes: { url } }),
        addsEntry ? "push" : "replace",
      );
    },
    /** Focusing an icon keeps the URL, so that Back returns to the window that was active. */
    blur(keepsUrl: boolean): void {
      hasInteracted = true;
      if (store.get().active) store.set(reduce(store.get(), { type: "blur" }));
      if (!keepsUrl) syncUrl();
    },
    close(id: string): void {
      const window = windowOf(store.get(), id);
      if (window && isNarrow()) go(backUrl(window));
      else dispatch({ type: "close", id });
    },
    start(area: Size): () => void {
      if (!view.get().page.tabLabel)
        portfolio.set({ entry: asString(storedWindows(shell.base).read().entry) });
      const state = openUrl(restoreArrangement(shell, specs, area), currentUrl());
      commit({ active: undefined, ...state });
      otherViews?.add(portfolio);
      const unsubscribe = view.subscribe(onViewChange);
      return () => {
        otherViews?.delete(portfolio);
        unsubscribe();
      };
    },
  };
}
