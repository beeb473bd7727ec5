// What a writer's own browser keeps. Where storage is blocked, it lasts until the page is left.

import type { Draft, GuestEntry } from "../../../../model/guestbook/guestbook";
import { AVATARS } from "../../../../model/room/avatars";

/** Waiting entries are shared by all tabs, until they are approved or deleted. */
const OWN_ENTRIES = ["localStorage", "hompy-guestbook"] as const;
/** A draft belongs to its tab. */
const DRAFT = ["sessionStorage", "hompy-guestbook-draft"] as const;

type Place = typeof OWN_ENTRIES | typeof DRAFT;

export interface KeptDraft {
  draft: Draft;
  /** Made at the draft's first send, and sent with it until one is answered. */
  key?: string;
}

function recall([storage, name]: Place): unknown {
  try {
    return JSON.parse(window[storage].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

function remember([storage, name]: Place, value: object | undefined): void {
  try {
    if (value) window[storage].setItem(name, JSON.stringify(value));
    else window[storage].removeItem(name);
  } catch {
    // Blocked, or full.
  }
}

const isText = (value: unknown) => typeof value === "string";

function isDraft(value: unknown): value is Draft {
  const { name, message, avatar } = Object(value);
  return isText(name) && isText(message) && AVATARS.includes(avatar);
}

function isEntry(value: unknown): value is GuestEntry {
  const { id, createdAt } = Object(value);
  return isDraft(value) && Number.isInteger(id) && isText(createdAt);
}

export function recallOwn(): GuestEntry[] {
  return [recall(OWN_ENTRIES)].flat().filter(isEntry);
}

export function rememberOwn(entries: GuestEntry[]): void {
  remember(OWN_ENTRIES, entries.length > 0 ? entries : undefined);
}

export function recallDraft(): KeptDraft | undefined {
  const { draft, key } = Object(recall(DRAFT));
  return isDraft(draft) ? { draft, key: isText(key) ? key : undefined } : undefined;
}

export function rememberDraft({ draft, key }: KeptDraft): void {
  remember(DRAFT, draft.name || draft.message ? { draft, key } : undefined);
}
