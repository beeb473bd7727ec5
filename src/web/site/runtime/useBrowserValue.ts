import { useSyncExternalStore } from "react";

const neverChanges = () => () => {};

/** Something that only the browser knows. The prerendered page and hydration see `before`. */
export function useBrowserValue<Value>(read: () => Value, before: Value): Value {
  return useSyncExternalStore(neverChanges, read, () => before);
}

export function useIsHydrated(): boolean {
  return useBrowserValue(() => true, false);
}
