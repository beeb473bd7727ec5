// Keeps the windows and the address in step, both ways. The address names the focused window.

import type { Program } from "../../../../../model/desktop/apps";
import type { Size } from "../../../../../model/desktop/desktop";
import { programTitle, programUrl } from "../../../../../model/desktop/desktop";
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
import { urlOf } from "../../../runtime/navigation/urls";
import { hasMobilePage } from "../../../runtime/pageKinds";
import { textIn } from "../../../runtime/storage";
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
  const { shell, view, navigation } = runtime;
  const { windows: specs, home } = desktopOf(shell);
  /** The Portfolio keeps its page while the address names another window. */
  const portfolio = createStore<View>(view.get());
  /** Until the area is measured it is empty, and CSS places the one window. */
  const store = createStore(
    arrive(emptyArrangement(specs, { width: 0, height: 0 }), view.get().path),
  );
  let portfolioState: EntryState | undefined;
  let isOwnMove = false;
  let isTouched = false;
  /** For each file's window, the app that opened it. */
  const openers = new Map<string, string | undefined>();
  const isLanding = view.get().page === view.initial.page;

  const isNarrow = () => view.get().layout === "mobile";

  /** A file has a window of its own. Any other app has one window, whatever it shows. */
  function windowFor(state: Arrangement, address: string, kind: Program | "portfolio") {
    const same = state.windows.find(
      (one) => one.kind === kind && (kind !== "viewer" || fileAt(one.address) === fileAt(address)),
    );
    let number = 1;
    while (windowOf(state, `viewer${number}`)) number++;
    return {
      same,
      window: { id: same?.id ?? (kind === "viewer" ? kind + number : kind), kind, address },
    };
  }

  function arrive(state: Arrangement, address: string): Arrangement {
    const kind = kindAt(address, shell);
    return reduce(
      state,
      kind ? { type: "open", window: windowFor(state, address, kind).window } : { type: "blur" },
    );
  }

  function addressedWindow(): WindowState | undefined {
    const state = store.get();
    return state.active ? shownWindows(state).findLast(({ address }) => address) : undefined;
  }

  /** An app's page is made here, so that a window opens at once, and with no network. */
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

  const currentAddress = () => view.get().path + location.search + location.hash;

  function setView(changes: Partial<View>): void {
    isOwnMove = true;
    view.set(changes);
    isOwnMove = false;
  }

  /** The desktop prints as the resume, which an app's page does not carry. */
  async function fetchResume(): Promise<void> {
    const result = await navigation?.prefetch(PATHS.home);
    if (result?.page && !store.get().active) setView({ resume: result.resume });
  }

  function showAddress(move: WriteMode = "replace"): void {
    const window = addressedWindow();
    const address = window?.address ?? PATHS.home;
    if (move === "push" || address !== currentAddress()) {
      const { entry } = portfolio.get();
      if (entryState().entry === entry) portfolioState = entryState();
      const state = window?.kind === "portfolio" ? (portfolioState ?? { entry }) : {};
      writeEntry(move, urlOf(shell, address), state);
      // Back needs that page's data, and the network may be gone by then.
      void navigation?.prefetch(pathOf(address));
    }
    if (!window && !view.get().resume) void fetchResume();
    const next = viewOf(window);
    if (next?.path === view.get().path && next.page?.title === view.get().page.title) return;
    setView(next ?? { path: pathOf(address) });
  }

  function commit(state: Arrangement, move?: WriteMode): void {
    if (state === store.get()) return;
    store.set(state);
    saveArrangement(shell, state, portfolio.get().entry);
    showAddress(move);
  }

  function dispatch(action: WindowAction): void {
    isTouched ||= action.type !== "resizeArea" && action.type !== "describe";
    commit(reduce(store.get(), action));
  }

  /** After a link to the Portfolio, Back, Forward, or a change of layout. */
  function follow(): void {
    const now = view.get();
    const isDesktopPage = now.page.tabLabel || ["home", "app"].includes(now.page.kind);
    if (isOwnMove || !isDesktopPage || (isNarrow() && hasMobilePage(now.page))) return;
    let state = store.get();
    if (now.page.tabLabel) {
      portfolioState = undefined;
      portfolio.set(now);
    } else if (now.layout !== portfolio.get().layout) {
      portfolio.set({ layout: now.layout });
    }
    // Back to the desktop must be seen to do something, and must lose nothing.
    if (now.page.kind === "home") state = reduce(state, { type: "showDesktop" });
    commit(arrive(state, currentAddress()));
  }

  /** On a phone an app fills the screen. It leads back to the app or the row that it was opened from. */
  function wayBack({ id }: WindowState): string {
    const opener = windowOf(store.get(), openers.get(id));
    return opener?.address ?? PATHS.portfolio + (isLanding ? "" : "#apps");
  }

  const go: NonNullable<Runtime["navigation"]>["go"] = (address, options) => {
    const kind = kindAt(address, shell);
    if (!kind || kind === "portfolio") return navigation?.go(address, options);
    const { same, window } = windowFor(store.get(), address, kind);
    if (kind === "viewer") openers.set(window.id, addressedWindow()?.id);
    const kept = fileAt(address) ? window : { ...window, address: same?.address ?? address };
    commit(
      reduce(store.get(), { type: "open", window: kept }),
      same && !isNarrow() ? "replace" : "push",
    );
  };

  return {
    store,
    portfolio,
    dispatch,
    go,
    wayBack,
    showAddress,
    /** Whether this is still the page that the browser loaded. */
    isFirstView: () => !isTouched && view.get().page === view.initial.page,
    /** On a phone each folder is a step for Back, as it is in any file manager there. */
    showFile(id: string, path: string): void {
      const window = windowOf(store.get(), id);
      if (!window?.address) return;
      const address = programUrl(window.kind as Program, path);
      if (address === window.address) return;
      const isStep = isNarrow() && window.kind === "explorer";
      commit(
        reduce(store.get(), { type: "describe", id, changes: { address } }),
        isStep ? "push" : "replace",
      );
    },
    /** An icon takes the focus but not the address, or Back would miss the window that it was opened from. */
    blur(keepsAddress: boolean): void {
      isTouched = true;
      if (store.get().active) store.set(reduce(store.get(), { type: "blur" }));
      if (!keepsAddress) showAddress();
    },
    close(id: string): void {
      const window = windowOf(store.get(), id);
      if (window && isNarrow()) go(wayBack(window));
      else dispatch({ type: "close", id });
    },
    start(area: Size): () => void {
      if (!view.get().page.tabLabel)
        portfolio.set({ entry: textIn(storedWindows(shell.base).read().entry) });
      const state = arrive(restoreArrangement(shell, specs, area), currentAddress());
      commit({ active: undefined, ...state });
      return view.subscribe(follow);
    },
  };
}
