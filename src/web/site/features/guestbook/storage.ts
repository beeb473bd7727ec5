// What a writer's own browser keeps. Where storage is blocked, it lasts until the page is left.

import type { EntryDraft, GuestEntry } from "../../../../model/guestbook/guestbook";
import { AVATARS } from "../../../../model/room/avatars";
import { listIn, storedValue } from "../../runtime/storage";

/** Waiting entries are shared by all tabs, until they are approved or deleted. */
const OWN_ENTRIES = storedValue("localStorage", "hompy-guestbook");
/** A draft belongs to its tab. */
const DRAFT = storedValue("sessionStorage", "hompy-guestbook-draft");

export interface KeptDraft {
  draft: EntryDraft;
  /** Made at the draft's first send, and sent with it until one is answered. */
  key?: string;
}

const isText = (value: unknown) => typeof value === "string";

function isDraft(value: unknown): value is EntryDraft {
  const { name, message, avatar } = Object(value);
  return isText(name) && isText(message) && AVATARS.includes(avatar);
}

function isEntry(value: unknown): value is GuestEntry {
  const { id, createdAt } = Object(value);
  return isDraft(value) && Number.isInteger(id) && isText(createdAt);
}

export function recallOwn(): GuestEntry[] {
  return listIn(OWN_ENTRIES.read()).filter(isEntry);
}

export function rememberOwn(entries: GuestEntry[]): void {
  OWN_ENTRIES.write(entries.length > 0 ? entries : undefined);
}

export function recallDraft(): KeptDraft | undefined {
  const { draft, key } = Object(DRAFT.read());
  return isDraft(draft) ? { draft, key: isText(key) ? key : undefined } : undefined;
}

export function rememberDraft({ draft, key }: KeptDraft): void {
  DRAFT.write(draft.name || draft.message ? { draft, key } : undefined);
}
