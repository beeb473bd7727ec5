// A key only updates its own field. The file follows a moment later, so that typing never waits.
import { createStore } from "../../site/runtime/store";

const MIN_DELAY_MS = 10;
/** An edit that takes longer than a frame is put off until typing pauses. */
const FRAME_MS = 16;
const MAX_DELAY_MS = 600;

export const typing = createStore<{ pending?: { key: string; commit(): void } }>({});

let timer: ReturnType<typeof setTimeout> | undefined;
let lastCostMs = 0;

export function flushTyping(): void {
  const { pending } = typing.get();
  if (!pending) return;
  clearTimeout(timer);
  const start = performance.now();
  typing.set({ pending: undefined });
  pending.commit();
  lastCostMs = performance.now() - start;
}

/** `key` names the field. A file that is slow to edit waits for a longer pause. */
export function afterTyping(key: string, commit: () => void): void {
  if (typing.get().pending?.key !== key) flushTyping();
  clearTimeout(timer);
  typing.set({ pending: { key, commit } });
  timer = setTimeout(
    flushTyping,
    lastCostMs > FRAME_MS ? Math.min(MAX_DELAY_MS, 4 * lastCostMs) : MIN_DELAY_MS,
  );
}
