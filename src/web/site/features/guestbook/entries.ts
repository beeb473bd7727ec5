import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import type { GuestbookPage, GuestEntry, StoredEntry } from "../../../../model/guestbook/guestbook";
import { createStore } from "../../runtime/store";
import { recallOwn, rememberOwn } from "./storage";

interface Entries extends Pick<GuestbookPage, "entries" | "next"> {
  /** The ID of the first entry of the page that was read last. */
  firstOfPage?: number;
  /** Of the page that was asked for last, so that Retry asks for the same. */
  cursor: string | null;
  reading: "loading" | "done" | "failed";
  /** The visitor's own entries that wait for approval. */
  own: GuestEntry[];
}

export const entriesStore = createStore<Entries>({
  entries: [],
  cursor: null,
  next: null,
  reading: "loading",
  own: [],
});

/** Each entry once, newest first. Of two copies, the later one in the list wins. */
function merged(entries: GuestEntry[]): GuestEntry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return [...byId.values()].sort((one, other) => other.id - one.id);
}

/** Storage is read anew each time, since another tab may have added to it. */
const allOwn = () => merged([...entriesStore.get().own, ...recallOwn()]);

function setOwn(own: GuestEntry[]): void {
  entriesStore.set({ own });
  rememberOwn(own);
}

/** An entry that was sent again may have been approved meanwhile. */
export function showSent({ status, ...entry }: StoredEntry): void {
  const { entries } = entriesStore.get();
  const others = allOwn().filter(({ id }) => id !== entry.id);
  const isApproved = status === "approved" || entries.some(({ id }) => id === entry.id);
  if (isApproved) entriesStore.set({ entries: merged([entry, ...entries]) });
  setOwn(isApproved ? others : [entry, ...others]);
}

let latestReading = 0;

/** The first page, or with a cursor the one after those already shown. */
export async function readPage(url: string, cursor: string | null): Promise<void> {
  const reading = ++latestReading;
  const own = allOwn();
  const asked = own.map(({ id }) => id);
  const query = new URLSearchParams({ cursor: cursor ?? "", mine: asked.join() });
  entriesStore.set({ reading: "loading", cursor, own });
  try {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await fetch(`${url}?${query}`, { signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const { entries, next, waiting = [], approved = [] }: GuestbookPage = await response.json();
    if (reading !== latestReading) return;
    const shown = cursor ? entriesStore.get().entries : [];
    entriesStore.set({
      entries: merged([...shown, ...approved, ...entries]),
      firstOfPage: entries[0]?.id,
      next,
      reading: "done",
    });
    setOwn(allOwn().filter(({ id }) => !asked.includes(id) || waiting.includes(id)));
  } catch {
    if (reading === latestReading) entriesStore.set({ reading: "failed" });
  }
}
