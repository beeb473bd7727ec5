import type { Avatar } from "./avatars";

export const GUESTBOOK_API = "/api/guestbook";
export const GUESTBOOK_LIMITS = { name: 40, message: 500, kilobytes: 8, entriesAnHour: 5 } as const;
/** A hidden field. Only a bot that fills in every field gives it a value. */
export const HONEYPOT = "fax";

export interface Draft {
  name: string;
  message: string;
  avatar: Avatar;
}

export interface GuestEntry extends Draft {
  id: number;
  /** An ISO time, in UTC. */
  createdAt: string;
  reply?: string;
}

export interface GuestbookPage {
  entries: GuestEntry[];
  /** The cursor of the next, older page. */
  next: string | null;
  /** Those of the entries asked about that still wait. */
  waiting?: number[];
}

/** Why an entry is not taken. Each is also the key of its words. */
export type GuestbookProblem = `guestbook${
  | "NoName"
  | "NoMessage"
  | "LongName"
  | "LongMessage"
  | "TooLarge"
  | "TooMany"
  | "Full"
  | "Unsent"}`;

/** Characters as people count them: a flag or a family emoji is one. */
export function countGraphemes(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}

/** Keeps line breaks, and the joiners and direction marks that emoji and some scripts need. */
export function normalizeText(text: string): string {
  return text
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("\t", " ")
    .replace(/[^\P{Cc}\n]|\p{Cs}/gu, "")
    .replace(/\n\s*\n/g, "\n\n")
    .normalize()
    .trim();
}

export function normalizeDraft({ name, message, avatar }: Draft): Draft {
  return {
    name: normalizeText(name).replace(/\s+/g, " "),
    message: normalizeText(message),
    avatar,
  };
}

export function validateDraft({ name, message }: Draft): GuestbookProblem | undefined {
  const isBlank = (text: string) => !/[^\s\p{Default_Ignorable_Code_Point}]/u.test(text);
  if (isBlank(name)) return "guestbookNoName";
  if (countGraphemes(name) > GUESTBOOK_LIMITS.name) return "guestbookLongName";
  if (isBlank(message)) return "guestbookNoMessage";
  if (countGraphemes(message) > GUESTBOOK_LIMITS.message) return "guestbookLongMessage";
  return undefined;
}
