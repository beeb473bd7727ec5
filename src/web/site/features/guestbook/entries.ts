import { REQUEST_TIMEOUT_MS } from "../../../../model/constants";
import type { GuestbookPage, GuestEntry, StoredEntry } from "../../../../model/guestbook/guestbook";
import { fetchData } from "../../runtime/loading/fetchData";
import { createStore } from "../../runtime/store";
import { loadOwnEntries, saveOwnEntries } from "./storage";

interface EntriesState extends Pick<GuestbookPage, "entries" | "next"> {
  /** The ID of the first entry of the last page fetched. */
  firstOfPage?: number;
  /** The cursor of the last request, which Retry reuses. */
  cursor: string | null;
  fetchStatus: "loading" | "done" | "failed";
  /** The visitor's own entries that wait for approval. */
  own: GuestEntry[];
}

export const entriesStore = createStore<EntriesState>({
  entries: [],
  cursor: null,
  next: null,
  fetchStatus: "loading",
  own: [],
});

/** Deduplicates by ID, keeping the later copy, and sorts newest first. */
function merged(entries: GuestEntry[]): GuestEntry[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return [...byId.values()].sort((one, other) => other.id - one.id);
}

/** Rereads storage each time, because another tab may have added entries. */
const allOwn = () => merged([...entriesStore.get().own, ...loadOwnEntries()]);

function setOwn(own: GuestEntry[]): void {
  entriesStore.set({ own });
  saveOwnEntries(own);
}

/** Lists a submitted entry. If this was a retry, the entry may be approved already. */
export function showSent({ status, ...entry }: StoredEntry): void {
  const { entries } = entriesStore.get();
  const others = allOwn().filter(({ id }) => id !== entry.id);
  const isApproved = status === "approved" || entries.some(({ id }) => id === entry.id);
  if (isApproved) entriesStore.set({ entries: merged([entry, ...entries]) });
  setOwn(isApproved ? others : [entry, ...others]);
}

let latestRequest = 0;

/** Fetches the first page or, given a cursor, appends the next one. */
export async function fetchEntries(url: string, cursor: string | null): Promise<void> {
  const request = ++latestRequest;
  const own = allOwn();
  const ownIds = own.map(({ id }) => id);
  const query = new URLSearchParams({ cursor: cursor ?? "", mine: ownIds.join() });
  entriesStore.set({ fetchStatus: "loading", cursor, own });
  try {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const page = await fetchData<GuestbookPage>(`${url}?${query}`, signal);
    const { entries, next, waiting = [], approved = [] } = page;
    if (request !== latestRequest) return;
    const shown = cursor ? entriesStore.get().entries : [];
    entriesStore.set({
      entries: merged([...shown, ...approved, ...entries]),
      firstOfPage: entries[0]?.id,
      next,
      fetchStatus: "done",
    });
    setOwn(allOwn().filter(({ id }) => !ownIds.includes(id) || waiting.includes(id)));
  } catch {
    if (request === latestRequest) entriesStore.set({ fetchStatus: "failed" });
  }
}
