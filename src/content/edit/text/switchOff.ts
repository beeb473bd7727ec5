// Turns a setting off without losing it: its lines become comments, and come back as they were.
import { dataFileOf, editData } from "./dataFile";
import { lineBreakOf, lineEnd, lineStart, splice } from "./lines";
import { UnsafeEditError } from "./splices";
import { indexIn, syntaxTreeOf } from "./syntaxTree";

const MARK = "#off ";

function checked(name: string, key: string, text: string): string {
  if (dataFileOf(name, text).problem) throw new UnsafeEditError([key]);
  return text;
}

/** `key` is a top-level key, as it is written. */
export function switchOff(name: string, text: string, key: string, off: string): string {
  const root = syntaxTreeOf(text, false);
  const member = root.members[indexIn(root, key)];
  if (!member || member.value.kind === "empty")
    return editData(name, text, { set: [key], value: off });
  if (root.isFlow) throw new UnsafeEditError([key]);
  const [start, end] = [lineStart(text, member.start), lineEnd(text, member.end)];
  const commented = text.slice(start, end).replace(/(?<=^|\n|\r(?!\n))/g, MARK);
  const line = `${text.slice(start, member.start)}${key}: ${off}`;
  return checked(name, key, splice(text, start, end, line + lineBreakOf(text) + commented));
}

/** Gives the key `on` if nothing waits below it. */
export function switchOn(name: string, text: string, key: string, on: string): string {
  const root = syntaxTreeOf(text, false);
  const member = root.members[indexIn(root, key)];
  const end = member ? lineEnd(text, member.end) : text.length;
  const [waiting] = new RegExp(`^(?:(?:\\r\\n?|\\n)${MARK.trim()}.*)+`).exec(text.slice(end)) ?? [];
  if (!member || !waiting) return editData(name, text, { set: [key], value: on });
  const lines = waiting.trimStart().replace(new RegExp(`^${MARK}?`, "gm"), "");
  return checked(
    name,
    key,
    splice(text, lineStart(text, member.start), end + waiting.length, lines),
  );
}
