import { resolve } from "node:path";
import { MAX_WAITING } from "../model/guestbook/guestbook";
import { shellQuote } from "../model/text/escape";

/** The suggested command works from any folder. None is suggested for an in-memory database. */
export function waitingNotice(count: number, { data, remote }: { data?: string; remote?: string }) {
  const entries = count === 1 ? "1 guestbook entry is" : `${count} guestbook entries are`;
  const full = count >= MAX_WAITING ? ", so no more are taken" : "";
  const where = remote
    ? `--remote ${shellQuote(remote)}`
    : data && `--data ${shellQuote(resolve(data))}`;
  if (!where) return `${entries} waiting${full}, in memory only.`;
  return `${entries} waiting${full}. See \`hompy guestbook list --waiting ${where}\`.`;
}
