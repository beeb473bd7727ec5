import { type InsightBatch, MAX_OPENED } from "../../model/visits/insights";
import { isOptedOut } from "./arrival";

/** Most batches are sent when the page is hidden. This timer covers a browser that is killed. */
const FLUSH_DELAY_MS = 30_000;

export interface Batcher {
  open(url: string): void;
  openResume(): void;
}

/** Counts each URL once per page load, and sends nothing until the page has been visible. */
export function createBatcher(endpoint: string, arrival: InsightBatch): Batcher {
  const seen = new Set<string>();
  let hasOpenedResume = false;
  let hasBeenShown = !document.hidden;
  let opened: string[] = [];
  let pending: InsightBatch | undefined = arrival;
  let timer: number | undefined;

  function send(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!pending || !hasBeenShown || !navigator.onLine || isOptedOut()) return;
    const earlier = [...seen].slice(0, seen.size - opened.length).slice(-MAX_OPENED);
    const batch = { ...pending, tag: arrival.tag, opened: opened.slice(0, MAX_OPENED), earlier };
    if (!navigator.sendBeacon(endpoint, JSON.stringify(batch))) return;
    opened = opened.slice(MAX_OPENED);
    pending = opened.length > 0 ? {} : undefined;
    send();
  }

  function add(more: InsightBatch): void {
    pending = { ...pending, ...more };
    timer ??= window.setTimeout(send, FLUSH_DELAY_MS);
  }

  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send();
    else hasBeenShown = true;
  });
  addEventListener("pagehide", send);
  addEventListener("online", send);

  return {
    open(url) {
      if (seen.has(url)) return;
      seen.add(url);
      opened.push(url);
      add({});
    },
    openResume() {
      if (!hasOpenedResume) add({ resume: true });
      hasOpenedResume = true;
    },
  };
}
