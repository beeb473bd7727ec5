import type { StoredEntry } from "../../model/guestbook/guestbook";
import { DEFAULT_DAYS, type OwnerTools, type VisitReport } from "../../model/owner/owner";
import { createStore } from "../site/runtime/store";
import { describeFailure, isConflict } from "./failures";
import { words } from "./site";

export const UNDO_MS = 6000;

export interface SessionState {
  /** Oldest first. */
  entries: StoredEntry[];
  report: VisitReport;
  /** Out of sight, and not yet sent. */
  undoable: number[];
  /** Out of sight, and on their way. */
  deleting: number[];
  /** They stay among the waiting ones until the list is read again, so that nothing moves under a finger. */
  approvedHere: number[];
  /** How many requests are under way or waiting. */
  requests: number;
  failure?: string;
  /** What was last done, for a screen reader. */
  done?: string;
}

export type OwnerSession = Awaited<ReturnType<typeof openOwnerSession>>;

/** Rejects if the key is refused. Only `tools` holds the key, so dropping the session forgets it. */
export async function openOwnerSession(tools: OwnerTools) {
  async function load(days: number) {
    // In turn, so that a wrong key is one wrong guess.
    const report = await tools.report(days);
    return { report, entries: await tools.entries() };
  }
  const first = await load(DEFAULT_DAYS);
  const store = createStore<SessionState>({
    ...first,
    undoable: [],
    deleting: [],
    approvedHere: [],
    requests: 0,
  });
  const reload = async () =>
    store.set({ ...(await load(store.get().report.days.length)), approvedHere: [] });
  let queue: Promise<unknown> = Promise.resolve();
  let undoTimer: number | undefined;

  /** In turn, or a slow list could bring back what was just deleted. Resolves to success. */
  function run(work: () => Promise<void>, done?: string): Promise<boolean> {
    store.set({ requests: store.get().requests + 1, failure: undefined, done: undefined });
    const outcome = queue.then(work).then(
      () => ({ done }),
      async (error: unknown) => {
        if (isConflict(error)) await reload().catch(() => {});
        return { failure: describeFailure(error) };
      },
    );
    queue = outcome;
    return outcome.then((result) => {
      store.set({ ...result, requests: store.get().requests - 1 });
      return "done" in result;
    });
  }

  /** A change is sent at once, so that it outlives the page, and shown in its turn. */
  function change(sent: Promise<unknown>, show: () => void, done: string): Promise<boolean> {
    sent.catch(() => {});
    return run(() => sent.then(show), done);
  }

  function update(ids: number[], fields: Partial<StoredEntry>): void {
    const changed = (one: StoredEntry) => (ids.includes(one.id) ? { ...one, ...fields } : one);
    store.set({ entries: store.get().entries.map(changed) });
  }

  function takeUndoable(): number[] {
    clearTimeout(undoTimer);
    const { undoable } = store.get();
    store.set({ undoable: [] });
    return undoable;
  }

  async function sendDeletion(): Promise<boolean> {
    const ids = takeUndoable();
    if (ids.length === 0) return true;
    store.set({ deleting: [...store.get().deleting, ...ids] });
    const remove = () =>
      store.set({ entries: store.get().entries.filter(({ id }) => !ids.includes(id)) });
    // An entry that is gone already must not save the others.
    const isDone = await change(tools.delete(ids, true), remove, words.didDelete);
    store.set({ deleting: store.get().deleting.filter((id) => !ids.includes(id)) });
    return isDone;
  }

  async function approve(ids: number[]): Promise<boolean> {
    const mark = (marked: number[]) => {
      const others = store.get().approvedHere.filter((id) => !ids.includes(id));
      store.set({ approvedHere: [...others, ...marked] });
    };
    mark(ids);
    const show = () => update(ids, { status: "approved" });
    const isDone = await change(tools.approve(ids), show, words.didApprove);
    if (!isDone) mark([]);
    return isDone;
  }

  return {
    store,
    refresh: () => run(reload),
    showDays: (days: number) => run(async () => store.set({ report: await tools.report(days) })),
    approve,
    reply: (ids: number[], text: string) =>
      change(
        tools.reply(ids, text),
        () => update(ids, { reply: text || undefined }),
        words.didReply,
      ),
    /** A further deletion joins the one that waits, and starts its seconds again. */
    delete(ids: number[]) {
      store.set({ undoable: [...new Set([...takeUndoable(), ...ids])] });
      undoTimer = window.setTimeout(sendDeletion, UNDO_MS);
    },
    undo: () => void takeUndoable(),
    /** Leaving is no undo, so a deletion that waits is sent at once. Resolves to its success. */
    close: sendDeletion,
  };
}

export interface TabProps {
  session: OwnerSession;
  state: SessionState;
}

/** Newest first, without those that are being deleted. */
export function shownEntries({ entries, undoable, deleting }: SessionState): StoredEntry[] {
  const hidden = new Set([...undoable, ...deleting]);
  return entries.filter(({ id }) => !hidden.has(id)).reverse();
}
