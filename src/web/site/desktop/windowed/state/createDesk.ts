import { chunkOf } from "../../../../../model/desktop/desktop";
import type { WordGroups } from "../../../../../model/i18n/words";
import type { Runtime } from "../../../runtime/context";
import { dataReader } from "../../../runtime/loading/dataReader";
import { createStore } from "../../../runtime/store";
import type { Desk, MenuGroups } from "../../../ui/appKit/contract";
import { createWindowManager } from "./windowManager";
import { kindAt } from "./windowUrls";

export interface OpenMenu {
  groups: MenuGroups;
  /** Viewport coordinates. */
  x: number;
  y: number;
  /** The button that opened the menu. Undefined for a context menu. */
  button?: HTMLElement;
}

/** The `Desk` that apps get, plus the window manager and menus for the desktop's components. */
export type WorkspaceDesk = ReturnType<typeof createDesk>;

export function createDesk(
  outer: Runtime,
  words: WordGroups["appNames"],
  playSong: Desk["playSong"],
) {
  const { shell, chunks, navigation } = outer;
  const manager = createWindowManager(outer, words);
  const menus = createStore<{ menu?: OpenMenu }>({});

  function prefetch(path: string, withFeatures?: boolean) {
    const kind = kindAt(path, shell);
    if (kind && kind !== "portfolio" && !chunks.results.get()[chunkOf(kind)])
      void chunks.load(chunkOf(kind));
    return navigation?.prefetch(path, withFeatures) ?? Promise.resolve({});
  }
  /** Overrides navigation, so that a `Link` to an app opens its window. */
  const runtime: Runtime = {
    ...outer,
    navigation: navigation && { ...navigation, go: manager.go, prefetch },
  };

  const desk: Desk = {
    go: manager.go,
    read: dataReader(outer.data),
    playSong,
    showMenu(event, groups) {
      event.preventDefault();
      event.stopPropagation();
      const { currentTarget, clientX: x, clientY: y } = event;
      const button = event.type === "click" ? currentTarget : undefined;
      const { left, bottom } = currentTarget.getBoundingClientRect();
      const isOpen = button && menus.get().menu?.button === button;
      // Some browsers report (0, 0) for the context menu key.
      const position = button || !(x || y) ? { x: left, y: bottom } : { x, y };
      menus.set({ menu: isOpen ? undefined : { groups, button, ...position } });
    },
  };
  return {
    ...manager,
    ...desk,
    menus,
    runtime,
    portfolioRuntime: { ...runtime, view: manager.portfolio },
  };
}
