import { type InsightBatch, MAX_OPENED } from "../../model/visits/insights";
import { isOptedOut } from "./arrival";

/** Most batches go when the page is left or hidden. This is for a browser that is killed first. */
const WAIT_MS = 30_000;

export interface Batcher {
  open(address: string): void;
  openResume(): void;
}

/** Each thing counts once for each page load, and nothing until somebody has looked at the page. */
export function createBatcher(url: string, arrival: InsightBatch): Batcher {
  const seen = new Set<string>();
  let hasOpenedResume = false;
  let hasBeenShown = !document.hidden;
  let opened: string[] = [];
  let rest: InsightBatch | undefined = arrival;
  let timer: number | undefined;

  function send(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!rest || !hasBeenShown || !navigator.onLine || isOptedOut()) return;
    const earlier = [...seen].slice(0, seen.size - opened.length).slice(-MAX_OPENED);
    const tag = rest.isArrival || rest.resume ? arrival.tag : undefined;
    const batch = { ...rest, tag, opened: opened.slice(0, MAX_OPENED), earlier };
    if (!navigator.sendBeacon(url, JSON.stringify(batch))) return;
    opened = opened.slice(MAX_OPENED);
    rest = opened.length > 0 ? {} : undefined;
    send();
  }

  function add(more: InsightBatch): void {
    rest = { ...rest, ...more };
    timer ??= window.setTimeout(send, WAIT_MS);
  }

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send();
    else hasBeenShown = true;
  });
  addEventListener("pagehide", send);
  addEventListener("online", send);

  return {
    open(address) {
      if (seen.has(address)) return;
      seen.add(address);
      opened.push(address);
      add({});
    },
    openResume() {
      if (!hasOpenedResume) add({ resume: true });
      hasOpenedResume = true;
    },
  };
}
