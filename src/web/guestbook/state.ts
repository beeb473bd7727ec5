import { AVATARS } from "../../model/avatars";
import { REQUEST_TIMEOUT_MS } from "../../model/constants";
import {
  type Draft,
  type GuestbookPage,
  type GuestbookProblem,
  type GuestEntry,
  HONEYPOT,
  normalizeDraft,
  validateDraft,
} from "../../model/guestbook";
import { createStore } from "../runtime/store";
import { recallOwn, rememberOwn } from "./ownEntries";

interface GuestbookState extends Pick<GuestbookPage, "entries" | "next"> {
  /** The index of the first entry of the page that was read last. */
  pageStart: number;
  reading: "loading" | "done" | "failed";
  /** The visitor's own entries that wait for approval. */
  own: GuestEntry[];
  draft: Draft;
  isSending: boolean;
  outcome?: GuestbookProblem | "guestbookSent";
}

/** Outside React, so that what is typed outlives a change of tab or of layout. */
export const guestbookStore = createStore<GuestbookState>({
  entries: [],
  pageStart: 0,
  next: null,
  reading: "loading",
  own: [],
  draft: { name: "", message: "", avatar: AVATARS[0] },
  isSending: false,
});

const timeoutSignal = () => AbortSignal.timeout(REQUEST_TIMEOUT_MS);
let latestReading = 0;

/** The first page, or with a cursor the one after those already shown. */
export async function readPage(url: string, cursor: string | null): Promise<void> {
  const reading = ++latestReading;
  const asked = recallOwn(guestbookStore.get().own);
  const query = new URLSearchParams({
    cursor: cursor ?? "",
    mine: asked.map(({ id }) => id).join(),
  });
  guestbookStore.set({ reading: "loading", own: asked });
  try {
    const response = await fetch(`${url}?${query}`, { signal: timeoutSignal() });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const { entries, next, waiting = [] }: GuestbookPage = await response.json();
    if (reading !== latestReading) return;
    const before = guestbookStore.get();
    const own = before.own.filter((entry) => !asked.includes(entry) || waiting.includes(entry.id));
    guestbookStore.set({
      entries: cursor ? [...before.entries, ...entries] : entries,
      pageStart: cursor ? before.entries.length : 0,
      next,
      own,
      reading: "done",
    });
    rememberOwn(own);
  } catch {
    if (reading === latestReading) guestbookStore.set({ reading: "failed" });
  }
}

async function post(url: string, body: object): Promise<GuestEntry | GuestbookProblem> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: timeoutSignal(),
  });
  if (response.status === 413) return "guestbookTooLarge";
  const answer = await response.json();
  return response.status === 202 ? answer : (answer.problem ?? "guestbookUnsent");
}

/** The draft is cleared only once the server has it. Sending it again stores no second entry. */
export async function sendDraft(url: string, honeypot: string): Promise<void> {
  if (guestbookStore.get().isSending) return;
  const sent = guestbookStore.get().draft;
  guestbookStore.set({ isSending: true, outcome: undefined });
  const result =
    validateDraft(normalizeDraft(sent)) ??
    (await post(url, { ...sent, [HONEYPOT]: honeypot }).catch(() => "guestbookUnsent" as const));
  if (typeof result === "string") {
    guestbookStore.set({ isSending: false, outcome: result });
    return;
  }
  const { own, entries, draft } = guestbookStore.get();
  const isKnown = [...own, ...entries].some(({ id }) => id === result.id);
  guestbookStore.set({
    isSending: false,
    outcome: "guestbookSent",
    own: isKnown ? own : [result, ...own],
    draft: draft.message === sent.message ? { ...draft, message: "" } : draft,
  });
  rememberOwn(guestbookStore.get().own);
}
