import type { Avatar } from "../room/avatars";
import { countCharacters } from "../text/characters";

export const GUESTBOOK_LIMITS = { name: 40, message: 500, kilobytes: 8, entriesAnHour: 5 } as const;
export const MAX_WAITING = 200;

export const GUESTBOOK_API = "/api/guestbook";
/** A hidden field. Only a bot that fills in every field gives it a value. */
export const HONEYPOT = "fax";

export interface EntryDraft {
  name: string;
  message: string;
  avatar: Avatar;
}

export interface GuestEntry extends EntryDraft {
  id: number;
  /** An ISO time, in UTC. */
  createdAt: string;
  reply?: string;
}

export interface StoredEntry extends GuestEntry {
  status: "waiting" | "approved";
}

export interface GuestbookPage {
  entries: GuestEntry[];
  /** The cursor of the next, older page. */
  next: string | null;
  /** Those of the entries asked about that still wait. */
  waiting?: number[];
  /** Those of them that have been approved, when there are any. */
  approved?: GuestEntry[];
}

/** Why an entry is not taken. Each is also the key of its words. */
export type GuestbookProblem = `guestbook${
  | "NoName"
  | "NoMessage"
  | "LongName"
  | "LongMessage"
  | "TooLarge"
  | "TooMany"
  | "TooOften"
  | "Full"
  | "Unsent"}`;

/** Keeps line breaks, and the joiners and direction marks that emoji and some scripts need. */
function withoutControls(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("\t", " ")
    .replace(/[^\P{Cc}\n]|\p{Cs}/gu, "")
    .replace(/\n\s*\n/g, "\n\n")
    .trim();
}

/** Counts first: normalizing a long run of marks takes quadratic time. */
function normalizedWithin(limit: number, text: string): string | undefined {
  return countCharacters(text, limit) > limit ? undefined : text.normalize();
}

/** A message or a reply as it is stored, or nothing when it is too long. */
export function fitMessage(text: string): string | undefined {
  return normalizedWithin(GUESTBOOK_LIMITS.message, withoutControls(text));
}

const isBlank = (text: string) => !/[^\s\p{Default_Ignorable_Code_Point}]/u.test(text);

/** The draft as it is stored, or why it is not taken. */
export function checkDraft(draft: EntryDraft): EntryDraft | GuestbookProblem {
  const oneLine = withoutControls(draft.name).replace(/\s+/g, " ");
  if (isBlank(oneLine)) return "guestbookNoName";
  const name = normalizedWithin(GUESTBOOK_LIMITS.name, oneLine);
  if (name === undefined) return "guestbookLongName";
  const message = fitMessage(draft.message);
  if (message === undefined) return "guestbookLongMessage";
  return isBlank(message) ? "guestbookNoMessage" : { name, message, avatar: draft.avatar };
}
