import { useSyncExternalStore } from "react";

const neverChanges = () => () => {};

/** A value that only the browser knows. Prerendering and hydration get `serverValue`. */
export function useBrowserValue<Value>(read: () => Value, serverValue: Value): Value {
  return useSyncExternalStore(neverChanges, read, () => serverValue);
}

export function useIsHydrated(): boolean {
  return useBrowserValue(() => true, false);
}
