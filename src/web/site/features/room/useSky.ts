import { useSyncExternalStore } from "react";
import { type Sky, skyAt } from "../../../../model/room/sky";

const CHECK_MS = 60_000;

function subscribe(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_MS);
  return () => clearInterval(timer);
}

/** The sky for the visitor's local time. The prerendered page has daylight. */
export function useSky(): Sky {
  return useSyncExternalStore(
    subscribe,
    () => skyAt(new Date().getHours()),
    () => "day",
  );
}
