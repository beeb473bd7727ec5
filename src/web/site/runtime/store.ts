import { useSyncExternalStore } from "react";

/** State that lives outside React. Its first value is also what the prerendered page shows. */
export interface Store<State> {
  initial: State;
  get(): State;
  set(changes: Partial<State>): void;
  subscribe(onChange: () => void): () => void;
}

export function createStore<State extends object>(initial: State): Store<State> {
  let state = initial;
  const listeners = new Set<() => void>();
  return {
    initial,
    get: () => state,
    set(changes) {
      state = { ...state, ...changes };
      for (const listener of listeners) listener();
    },
    subscribe(onChange) {
      listeners.add(onChange);
      return () => listeners.delete(onChange);
    },
  };
}

export function useStore<State>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}
