import { useCallback, useEffect, useState } from "react";
import { useData } from "./useData";

const DEBOUNCE_MS = 120;

/** Runs `find` on the debounced query. `isCurrent` is true once `data` matches `typed`. */
export function useSearch<Data>(typed: string, find: (query: string) => Promise<Data>) {
  const [debounced, setDebounced] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setDebounced, DEBOUNCE_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = typed && debounced;
  const load = useCallback(() => find(query), [find, query]);
  const { data, isCurrent, failure } = useData(query ? load : undefined);
  return { data, failure, isCurrent: isCurrent && query === typed };
}
