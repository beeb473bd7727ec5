import { useSyncExternalStore } from "react";
import { type Sky, skyAt } from "../../../../model/room/sky";

const CHECK_MS = 60_000;

function subscribe(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_MS);
  return () => clearInterval(timer);
}

/** By the visitor's own clock. The prerendered page has daylight. */
export function useSky(): Sky {
  return useSyncExternalStore(
    subscribe,
    () => skyAt(new Date().getHours()),
    () => "day",
  );
}
