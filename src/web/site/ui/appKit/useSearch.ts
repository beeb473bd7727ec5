import { useCallback, useEffect, useState } from "react";
import { useData } from "./useData";

const PAUSE_MS = 120;

/** Runs `find` once typing has paused. `isCurrent` says that `data` answers what is typed now. */
export function useSearch<Data>(typed: string, find: (query: string) => Promise<Data>) {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  const query = typed && settled;
  const load = useCallback(() => find(query), [find, query]);
  const { data, isCurrent, failure } = useData(query ? load : undefined);
  return { data, failure, isCurrent: isCurrent && query === typed };
}
