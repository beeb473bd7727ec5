import { fingerprintOf } from "../../model/guestbook/fingerprint";
import type { StoredEntry } from "../../model/guestbook/guestbook";
import { DEFAULT_DAYS, type OwnerTools, type VisitReport } from "../../model/owner/owner";
import { countsOf, type TagTotal } from "../../model/visits/insights";
import { createStore } from "../site/runtime/store";
import { describeFailure, isConflict } from "./failures";
import { words } from "./site";

export const UNDO_MS = 6000;

export interface Deletion {
  entries: StoredEntry[];
  timer: number;
  /** As `Date.now()`. */
  madeAt: number;
}

export interface SessionState {
  /** Oldest first. */
  entries: StoredEntry[];
  report: VisitReport;
  /** Oldest first. Their entries are hidden, but each is not sent until its undo period ends. */
  undoable: Deletion[];
  /** IDs of deleted entries whose request is in flight. */
  deleting: number[];
  /** These IDs stay in the Waiting list until the next refresh, so that rows do not shift. */
  justApproved: number[];
  /** Requests that are in flight or queued. */
  requests: number;
  failure?: string;
  /** The last completed action, for screen readers. */
  announcement?: string;
}

export type OwnerSession = Awaited<ReturnType<typeof openOwnerSession>>;

const idsOf = (entries: StoredEntry[]) => entries.map(({ id }) => id);
const asSeen = (entries: StoredEntry[]) => ({ seen: entries.map(fingerprintOf) });

/** Rejects if the key is refused. Only `tools` holds the key, so dropping the session forgets it. */
export async function openOwnerSession(tools: OwnerTools) {
  async function load(days: number) {
    // Sequential, so that a wrong key counts as one attempt toward the lockout.
    const report = await tools.report(days);
    return { report, entries: await tools.entries() };
  }
  const first = await load(DEFAULT_DAYS);
  const store = createStore<SessionState>({
    ...first,
    undoable: [],
    deleting: [],
    justApproved: [],
    requests: 0,
  });
  const reload = async () =>
    store.set({ ...(await load(store.get().report.days.length)), justApproved: [] });
  let queue: Promise<unknown> = Promise.resolve();

  /** Runs in order, or a slow refresh could bring back a deleted entry. True on success. */
  function enqueue(work: () => Promise<void>, announcement?: string, conflict?: string) {
    store.set({ requests: store.get().requests + 1, failure: undefined, announcement: undefined });
    const outcome = queue.then(work).then(
      () => ({ announcement }),
      async (error: unknown) => {
        if (isConflict(error)) await reload().catch(() => {});
        return { failure: describeFailure(error, conflict) };
      },
    );
    queue = outcome;
    return outcome.then((result) => {
      store.set({ ...result, requests: store.get().requests - 1 });
      return "announcement" in result;
    });
  }

  /** The request is already sent, so it survives leaving the page. Only its result is queued. */
  function change(sent: Promise<unknown>, show: () => void, message: string): Promise<boolean> {
    sent.catch(() => {});
    return enqueue(() => sent.then(show), message);
  }

  function update(ids: number[], fields: Partial<StoredEntry>): void {
    const changed = (one: StoredEntry) => (ids.includes(one.id) ? { ...one, ...fields } : one);
    store.set({ entries: store.get().entries.map(changed) });
  }

  function takeUndoable(deletions: Deletion[]): StoredEntry[] {
    for (const { timer } of deletions) clearTimeout(timer);
    store.set({ undoable: store.get().undoable.filter((one) => !deletions.includes(one)) });
    return deletions.flatMap(({ entries }) => entries);
  }

  async function sendDeletions(deletions: Deletion[]): Promise<boolean> {
    const entries = takeUndoable(deletions);
    const ids = idsOf(entries);
    if (ids.length === 0) return true;
    store.set({ deleting: [...store.get().deleting, ...ids] });
    const remove = () =>
      store.set({ entries: store.get().entries.filter(({ id }) => !ids.includes(id)) });
    // Ignore IDs that are already deleted, so that the rest are still deleted.
    const sent = tools.delete(ids, { ...asSeen(entries), skipsMissing: true });
    // A timer sends this, so it must not dismiss a failure that the owner has yet to read.
    const { failure } = store.get();
    const outcome = change(sent, remove, words.didDelete);
    store.set({ failure });
    const isDone = await outcome;
    store.set({ deleting: store.get().deleting.filter((id) => !ids.includes(id)) });
    return isDone;
  }

  async function approve(entries: StoredEntry[]): Promise<boolean> {
    const ids = idsOf(entries);
    const mark = (marked: number[]) => {
      const others = store.get().justApproved.filter((id) => !ids.includes(id));
      store.set({ justApproved: [...others, ...marked] });
    };
    mark(ids);
    const show = () => update(ids, { status: "approved" });
    const isDone = await change(tools.approve(ids, asSeen(entries)), show, words.didApprove);
    if (!isDone) mark([]);
    return isDone;
  }

  return {
    store,
    refresh: () => enqueue(reload),
    showDays: (days: number) =>
      enqueue(async () => store.set({ report: await tools.report(days) })),
    approve,
    clearTag(tag: TagTotal) {
      async function clear(): Promise<void> {
        await tools.clearTag(tag.name, countsOf(tag));
        const { report } = store.get();
        store.set({
          report: { ...report, tags: report.tags?.filter((one) => one.name !== tag.name) },
        });
      }
      return enqueue(clear, words.didClear, words.tagChanged);
    },
    reply: (entries: StoredEntry[], text: string) =>
      change(
        tools.reply(idsOf(entries), text, asSeen(entries)),
        () => update(idsOf(entries), { reply: text || undefined }),
        words.didReply,
      ),
    delete(entries: StoredEntry[]) {
      const timer = window.setTimeout(() => sendDeletions([deletion]), UNDO_MS);
      const deletion = { entries, timer, madeAt: Date.now() };
      store.set({ undoable: [...store.get().undoable, deletion] });
    },
    /** Takes back the last deletion only. */
    undo: () => void takeUndoable(store.get().undoable.slice(-1)),
    /** Sends the pending deletions now, since leaving is not an undo. True on success. */
    close: () => sendDeletions(store.get().undoable),
  };
}

export interface TabProps {
  session: OwnerSession;
  state: SessionState;
}

/** Newest first, without entries that are being deleted. */
export function shownEntries({ entries, undoable, deleting }: SessionState): StoredEntry[] {
  const hidden = new Set([...undoable.flatMap((one) => idsOf(one.entries)), ...deleting]);
  return entries.filter(({ id }) => !hidden.has(id)).reverse();
}

export const waitingCountOf = (state: SessionState) =>
  shownEntries(state).filter(({ status }) => status === "waiting").length;
