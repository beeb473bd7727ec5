import type { Size, WindowKind, WindowSpecs } from "../../../../../model/desktop/desktop";
import type { Shell } from "../../../../../model/site/shell";
import { listIn, numberIn, textIn, textsIn } from "../../../runtime/storage";
import { storedWindows } from "./storedItems";
import { type Arrangement, emptyArrangement, reduce, windowOf } from "./windows";
import { kindAt } from "./windowUrls";

/** `entry` is the history entry that the Portfolio's scroll position is kept under. */
export function saveArrangement({ base }: Shell, state: Arrangement, entry?: string): void {
  // No song outlives a reload.
  const windows = state.windows.filter(({ kind }) => kind !== "media");
  storedWindows(base).write({
    ...state,
    specs: undefined,
    windows,
    entry,
    address: windowOf(state, state.active)?.address,
  });
}

const numbersOf = <Key extends string>(stored: unknown, ...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, numberIn(Object(stored)[key]) ?? 0])) as Record<
    Key,
    number
  >;

/** Opens each stored window again, so that whatever was stored, the reducer's rules hold. */
export function restoreArrangement(shell: Shell, specs: WindowSpecs, area: Size): Arrangement {
  const stored = storedWindows(shell.base).read();
  const then = numbersOf(stored.area, "width", "height");
  let state = emptyArrangement(specs, then.width > 0 && then.height > 0 ? then : area);
  for (const one of listIn(stored.windows)) {
    const { id, address, title, rect, isMaximized, isMinimized }: Record<string, unknown> =
      Object(one);
    const kind: WindowKind | undefined = kindAt(`${address}`, shell);
    if (!kind) continue;
    const window = {
      id: kind === "viewer" ? `${id}` : kind,
      kind,
      address: `${address}`,
      title: textIn(title),
      rect: numbersOf(rect, "x", "y", "width", "height"),
      isMaximized: isMaximized === true,
    };
    state = reduce(state, { type: "open", window, isInBackground: true });
    if (isMinimized) state = reduce(state, { type: "minimize", id: window.id });
  }
  const order = textsIn(stored.stack);
  const stack = state.stack.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
  return reduce({ ...state, stack }, { type: "resizeArea", area });
}
