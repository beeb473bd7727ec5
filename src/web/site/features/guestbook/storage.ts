import type { GuestEntry, GuestEntryDraft } from "../../../../model/guestbook/guestbook";
import { AVATARS } from "../../../../model/room/avatars";
import { asArray, storedValue } from "../../runtime/storage";

/** Unapproved entries are shared by all browser tabs, until they are approved or deleted. */
const OWN_ENTRIES = storedValue("localStorage", "hompy-guestbook");
/** Each browser tab has its own draft. */
const DRAFT = storedValue("sessionStorage", "hompy-guestbook-draft");

export interface StoredDraft {
  draft: GuestEntryDraft;
  /** The idempotency key: created at the first send, and reused until a send succeeds. */
  key?: string;
}

const isText = (value: unknown) => typeof value === "string";

function isDraft(value: unknown): value is GuestEntryDraft {
  const { name, message, avatar } = Object(value);
  return isText(name) && isText(message) && AVATARS.includes(avatar);
}

function isEntry(value: unknown): value is GuestEntry {
  const { id, createdAt } = Object(value);
  return isDraft(value) && Number.isInteger(id) && isText(createdAt);
}

export function loadOwnEntries(): GuestEntry[] {
  return asArray(OWN_ENTRIES.read()).filter(isEntry);
}

export function saveOwnEntries(entries: GuestEntry[]): void {
  OWN_ENTRIES.write(entries.length > 0 ? entries : undefined);
}

export function loadDraft(): StoredDraft | undefined {
  const { draft, key } = Object(DRAFT.read());
  return isDraft(draft) ? { draft, key: isText(key) ? key : undefined } : undefined;
}

export function saveDraft({ draft, key }: StoredDraft): void {
  DRAFT.write(draft.name || draft.message ? { draft, key } : undefined);
}
