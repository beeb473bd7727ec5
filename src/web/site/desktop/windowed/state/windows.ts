// The windows' list, order and focus, as a pure reducer.

import type { Size, WindowKind, WindowSpecs } from "../../../../../model/desktop/desktop";
import { coveredShare, fit, type Rect } from "../frames/geometry";

export interface WindowState {
  id: string;
  kind: WindowKind;
  /** Relative to the site's base. The media window has none. */
  url?: string;
  /** Overrides the app's name. */
  title?: string;
  /** The URL of an icon that overrides the app's. */
  icon?: string;
  /** What the app stored with `writeState`. */
  appState?: unknown;
  /** The bounds when neither maximized nor minimized. */
  rect: Rect;
  min: Size;
  isMaximized: boolean;
  isMinimized: boolean;
}

export interface Arrangement {
  specs: WindowSpecs;
  /** The viewport above the taskbar. */
  area: Size;
  /** In opening order, which the taskbar and the DOM keep. Only z-index follows `stack`. */
  windows: WindowState[];
  /** Window IDs, from back to front. */
  stack: string[];
  active?: string;
}

export type Opening = Pick<WindowState, "id" | "kind"> & Partial<WindowState>;

export type WindowAction =
  | { type: "open"; window: Opening; isInBackground?: boolean }
  | { type: "focus" | "minimize" | "toggleMaximize" | "close"; id: string }
  | { type: "place"; id: string; rect: Rect }
  | {
      type: "describe";
      id: string;
      changes: Pick<WindowState, "url" | "title" | "icon" | "appState">;
    }
  | { type: "resizeArea"; area: Size }
  | { type: "blur" | "showDesktop" | "cascade" | "uncoverActive" };

/** More would not fit the taskbar. At the limit, opening a window closes a viewer or a demo. */
export const MAX_WINDOWS = 16;
/** A new window is at least this much smaller than the area. Frame.module.css has this too. */
const MARGIN_PX = 60;
const CASCADE_PX = 30;
const MAX_COVERED_SHARE = 0.5;

export const emptyArrangement = (specs: WindowSpecs, area: Size): Arrangement => ({
  specs,
  area,
  windows: [],
  stack: [],
});

export function windowOf(
  { windows }: Arrangement,
  id: string | undefined,
): WindowState | undefined {
  return windows.find((one) => one.id === id);
}

/** From back to front. */
function stacked(state: Arrangement): WindowState[] {
  return state.stack.flatMap((id) => windowOf(state, id) ?? []);
}

export const shownWindows = (state: Arrangement) =>
  stacked(state).filter((one) => !one.isMinimized);

/** A provider's player must stay fully visible. */
export function fitted({ kind, min }: WindowState, rect: Rect, area: Size): Rect {
  return fit(rect, min, area, kind === "media");
}

function firstRect(state: Arrangement, kind: WindowKind, min: Size): Rect {
  const { area } = state;
  const { anchor } = state.specs[kind];
  const [width, height] = state.specs[kind].size;
  const size = fit(
    {
      x: 0,
      y: 0,
      width: Math.min(width, area.width - MARGIN_PX),
      height: Math.min(height, area.height - MARGIN_PX),
    },
    min,
    area,
  );
  const offset = CASCADE_PX * (state.windows.filter((one) => one.kind === kind).length % 6);
  const x = (area.width - size.width) * anchor[0] - offset;
  const y = (area.height - size.height) * anchor[1] + offset;
  return fit({ ...size, x, y }, min, area, true);
}

function mapWindows(
  state: Arrangement,
  change: (one: WindowState) => Partial<WindowState> | false,
): Arrangement {
  const windows = state.windows.map((one) => {
    const changes = change(one);
    return changes ? { ...one, ...changes } : one;
  });
  return { ...state, windows };
}

function update(
  state: Arrangement,
  id: string,
  change: (one: WindowState) => Partial<WindowState>,
) {
  return mapWindows(state, (one) => one.id === id && change(one));
}

function raise(state: Arrangement, id: string): Arrangement {
  const stack = [...state.stack.filter((other) => other !== id), id];
  return { ...update(state, id, () => ({ isMinimized: false })), stack };
}

function focus(state: Arrangement, id: string): Arrangement {
  return state.active === id || !windowOf(state, id) ? state : { ...raise(state, id), active: id };
}

/** If `id` was the active window, activates the frontmost one that is still shown. */
function passFocus(state: Arrangement, id: string): Arrangement {
  return state.active === id ? { ...state, active: shownWindows(state).at(-1)?.id } : state;
}

function close(state: Arrangement, id: string): Arrangement {
  const windows = state.windows.filter((one) => one.id !== id);
  return passFocus({ ...state, windows, stack: state.stack.filter((other) => other !== id) }, id);
}

function add(before: Arrangement, opening: Opening): Arrangement {
  const rearmost = (wanted: WindowKind) => stacked(before).find(({ kind }) => kind === wanted);
  const evicted = before.windows.length >= MAX_WINDOWS && (rearmost("viewer") ?? rearmost("run"));
  const state = evicted ? close(before, evicted.id) : before;
  const { kind } = opening;
  const [width, height] = state.specs[kind].min;
  const { min = { width, height }, rect = firstRect(state, kind, min) } = opening;
  const added = { isMaximized: kind === "portfolio", isMinimized: false, ...opening, min, rect };
  const windows = [...state.windows, { ...added, rect: fitted(added, rect, state.area) }];
  return { ...state, windows, stack: [...state.stack, added.id] };
}

const boundsOf = ({ rect, isMaximized }: WindowState, area: Size): Rect =>
  isMaximized ? { x: 0, y: 0, ...area } : rect;

/** A playing media window is always on top, so it must shrink when it hides the active window. */
function uncoverActive(state: Arrangement): Arrangement {
  const { area } = state;
  const active = windowOf(state, state.active);
  const media = state.windows.find(({ kind }) => kind === "media");
  if (!active || !media || active === media) return state;
  const hides = (rect: Rect) => coveredShare(boundsOf(active, area), rect) > MAX_COVERED_SHARE;
  if (!media.isMaximized && !hides(media.rect)) return state;
  const rect = hides(media.rect)
    ? firstRect({ ...state, windows: [] }, "media", media.min)
    : media.rect;
  return update(state, media.id, () => ({ rect, isMaximized: false }));
}

export function reduce(state: Arrangement, action: WindowAction): Arrangement {
  switch (action.type) {
    case "open": {
      const { id, url } = action.window;
      const opened = windowOf(state, id)
        ? update(state, id, (one) => ({ url: url ?? one.url }))
        : add(state, action.window);
      const front = raise(opened, id);
      if (!action.isInBackground) return { ...front, active: id };
      return front.active ? raise(front, front.active) : front;
    }
    case "focus":
      return focus(state, action.id);
    case "minimize":
      return passFocus(
        update(state, action.id, () => ({ isMinimized: true })),
        action.id,
      );
    case "toggleMaximize":
      return focus(
        update(state, action.id, (one) => ({ isMaximized: !one.isMaximized })),
        action.id,
      );
    case "close":
      return close(state, action.id);
    case "place":
      return update(state, action.id, (one) => ({
        rect: fitted(one, action.rect, state.area),
        isMaximized: false,
      }));
    case "describe":
      return update(state, action.id, () => action.changes);
    case "resizeArea": {
      const { area } = action;
      if (area.width === state.area.width && area.height === state.area.height) return state;
      return {
        ...mapWindows(state, (one) => ({ rect: fit(one.rect, one.min, area, true) })),
        area,
      };
    }
    // A maximized window would cover the focused desktop, so minimize it.
    case "blur":
      return {
        ...mapWindows(state, (one) => one.isMaximized && { isMinimized: true }),
        active: undefined,
      };
    // Skip the media window, because minimizing it pauses the song.
    case "showDesktop":
      return reduce(
        mapWindows(state, (one) => one.kind !== "media" && { isMinimized: true }),
        { type: "blur" },
      );
    case "uncoverActive":
      return uncoverActive(state);
    case "cascade": {
      const shown = shownWindows(state);
      return mapWindows(state, (one) => {
        const step = CASCADE_PX * (shown.indexOf(one) + 1);
        const rect = fit(
          { ...one.rect, x: 9 * CASCADE_PX + step, y: step },
          one.min,
          state.area,
          true,
        );
        return !one.isMinimized && { rect, isMaximized: false };
      });
    }
  }
}
