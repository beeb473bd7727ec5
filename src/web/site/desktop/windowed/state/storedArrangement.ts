import type { Size, WindowKind, WindowSpecs } from "../../../../../model/desktop/desktop";
import type { Shell } from "../../../../../model/site/shell";
import { asArray, asNumber, asString, asStrings } from "../../../runtime/storage";
import { storedWindows } from "./storedItems";
import { type Arrangement, emptyArrangement, reduce, windowOf } from "./windows";
import { kindAt } from "./windowUrls";

/** `entry` is the ID of the history entry under which the Portfolio's scroll position is stored. */
export function saveArrangement({ base }: Shell, state: Arrangement, entry?: string): void {
  // A reload stops playback, so the media window is not saved. A demo loads only on Run.
  const windows = state.windows.filter(({ kind }) => kind !== "media" && kind !== "run");
  storedWindows(base).write({
    ...state,
    specs: undefined,
    windows,
    entry,
    url: windowOf(state, state.active)?.url,
  });
}

const numbersOf = <Key extends string>(stored: unknown, ...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, asNumber(Object(stored)[key]) ?? 0])) as Record<
    Key,
    number
  >;

/** Replays the stored windows through the reducer, so that invalid data cannot break its rules. */
export function restoreArrangement(shell: Shell, specs: WindowSpecs, area: Size): Arrangement {
  const stored = storedWindows(shell.base).read();
  const oldArea = numbersOf(stored.area, "width", "height");
  let state = emptyArrangement(specs, oldArea.width > 0 && oldArea.height > 0 ? oldArea : area);
  for (const one of asArray(stored.windows)) {
    const { id, url, title, appState, rect, isMaximized, isMinimized }: Record<string, unknown> =
      Object(one);
    const kind: WindowKind | undefined = kindAt(`${url}`, shell);
    if (!kind) continue;
    const window = {
      id: kind === "viewer" ? `${id}` : kind,
      kind,
      url: `${url}`,
      title: asString(title),
      appState,
      rect: numbersOf(rect, "x", "y", "width", "height"),
      isMaximized: isMaximized === true,
    };
    state = reduce(state, { type: "open", window, isInBackground: true });
    if (isMinimized) state = reduce(state, { type: "minimize", id: window.id });
  }
  const order = asStrings(stored.stack);
  const stack = state.stack.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
  return reduce({ ...state, stack }, { type: "resizeArea", area });
}
