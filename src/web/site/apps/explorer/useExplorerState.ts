import { useEffect, useState } from "react";
import { useShell } from "../../runtime/context";
import { asNumber, asStrings, oneOf, storedItem } from "../../runtime/storage";
import { COLUMNS, type Order } from "./sorting";
import { type Trail, visit } from "./trail";

export const VIEWS = ["thumbnails", "details"] as const;

interface ExplorerState extends Trail, Order {
  view: (typeof VIEWS)[number];
}

/** History, view and sort order, stored across reloads. The open folder is in the URL instead. */
export function useExplorerState(folder: string) {
  const { base } = useShell();
  const [item] = useState(() => storedItem("sessionStorage", base, "explorer"));
  const [state, setState] = useState((): ExplorerState => {
    const { paths, at, view, column, isDescending } = item.read();
    const trail = visit({ paths: asStrings(paths), at: asNumber(at) ?? 0 }, folder);
    return {
      ...trail,
      view: oneOf(VIEWS, view) ?? VIEWS[0],
      column: oneOf(COLUMNS, column),
      isDescending: isDescending === true,
    };
  });
  useEffect(() => setState((before) => ({ ...before, ...visit(before, folder) })), [folder]);
  useEffect(() => item.write(state), [item, state]);
  return [
    state,
    (changes: Partial<ExplorerState>) => setState((before) => ({ ...before, ...changes })),
  ] as const;
}
