import type { StoredEntry } from "../../../model/guestbook/guestbook";

const CSV_COLUMNS = ["id", "createdAt", "status", "name", "message", "avatar", "reply"] as const;

/** Each line of a message is prefixed, so that none can imitate another entry's header. */
export function asText({ id, status, createdAt, name, message, reply }: StoredEntry): string {
  const time = createdAt.slice(0, 16).replace("T", " ");
  const marked = (text: string, mark: string) =>
    text.split("\n").map((line) => `  ${mark} ${line}`);
  const head = `${id}  ${status}  ${time} UTC  ${name}`;
  return [head, ...marked(message, "|"), ...(reply ? marked(reply, "> you:") : [])].join("\n");
}

/** Prefixes formula-like cells with an apostrophe, to prevent CSV injection in spreadsheets. */
function cell(value: string | number = ""): string {
  const text = `${value}`.replace(/^(?=[\s\p{Cf}]*[=+\-@＝＋－＠])/u, "'");
  return `"${text.replaceAll('"', '""')}"`;
}

/** Starts with a byte-order mark, without which Excel garbles Hangul and emoji. */
export function asCsv(entries: StoredEntry[]): string {
  const rows = entries.map((entry) => CSV_COLUMNS.map((column) => cell(entry[column])));
  return `\uFEFF${[CSV_COLUMNS, ...rows].map((row) => row.join(",")).join("\n")}`;
}
