import { z } from "zod";
import { AVATARS } from "../../model/avatars";
import type { Draft, GuestbookPage, GuestEntry } from "../../model/guestbook";
import { PlainError } from "../../model/problems";
import type { CommitQueue } from "../store/commitQueue";

export const MAX_WAITING = 200;
const PAGE_SIZE = 20;
/** The same name and message within this time count as one entry. */
const DUPLICATE_WINDOW_MS = 3_600_000;

const COLUMNS = "id, name, message, avatar, created_at AS createdAt, reply, approved";
const rowsSchema = z.array(
  z.object({
    id: z.number(),
    name: z.string(),
    message: z.string(),
    avatar: z.enum(AVATARS).catch(AVATARS[0]),
    createdAt: z.string(),
    reply: z.string().nullable(),
    approved: z.number(),
  }),
);
const idsSchema = z.array(z.object({ id: z.number() }));

export interface StoredEntry extends GuestEntry {
  status: "waiting" | "approved";
}

function entriesIn(rows: unknown): StoredEntry[] {
  return rowsSchema.parse(rows).map(({ reply, approved, ...entry }) => ({
    ...entry,
    reply: reply ?? undefined,
    status: approved ? "approved" : "waiting",
  }));
}

export type GuestbookStore = ReturnType<typeof guestbookStore>;

export function guestbookStore({ database, read, write }: CommitQueue, now: () => Date) {
  const select = (rest: string) => database.prepare(`SELECT ${COLUMNS} FROM guestbook ${rest}`);
  const selectPage = select(
    `WHERE approved = 1 AND id < ? ORDER BY id DESC LIMIT ${PAGE_SIZE + 1}`,
  );
  const selectOne = select("WHERE id = ?");
  const selectDuplicate = select(`WHERE name = :name AND message = :message AND created_at > :since
    AND id > (SELECT max(id) FROM guestbook) - ${MAX_WAITING}`);
  const selectWaiting = database.prepare("SELECT id FROM guestbook WHERE approved = 0");
  const insert = database.prepare(`
    INSERT INTO guestbook (name, message, avatar, created_at)
    VALUES (:name, :message, :avatar, :createdAt)`);

  const waitingIds = () => idsSchema.parse(selectWaiting.all()).map(({ id }) => id);

  function findDuplicate({ name, message }: Draft): StoredEntry | undefined {
    const since = new Date(now().getTime() - DUPLICATE_WINDOW_MS).toISOString();
    return entriesIn(selectDuplicate.all({ name, message, since }))[0];
  }

  /** All of the entries are changed, or none. Resolves to them as they were. */
  function change(ids: number[], sql: string, ...values: (string | null)[]) {
    return write(() => {
      const entries = ids.flatMap((id) => entriesIn(selectOne.all([id])));
      const missing = ids.filter((id) => !entries.some((entry) => entry.id === id));
      if (missing.length > 0) {
        throw new PlainError(`There is no entry ${missing.join(", ")}. Nothing was changed.`);
      }
      const statement = database.prepare(`${sql} WHERE id = ?`);
      for (const id of ids) statement.run([...values, id]);
      return entries;
    });
  }

  return {
    /** Approved entries, newest first. */
    page: (before: number = Number.MAX_SAFE_INTEGER): Promise<GuestbookPage> =>
      read(() => {
        const found = entriesIn(selectPage.all([before]));
        const entries = found.slice(0, PAGE_SIZE).map(({ status, ...entry }) => entry);
        return { entries, next: found.length > PAGE_SIZE ? `${entries.at(-1)?.id}` : null };
      }),
    all: () => read(() => entriesIn(select("ORDER BY id").all())),
    waitingIds: () => read(waitingIds),
    findDuplicate: (draft: Draft) => read(() => findDuplicate(draft)),
    /** `entry` is absent when too many are waiting. `waiting` is given when it is a new one. */
    add: (draft: Draft): Promise<{ entry?: StoredEntry; waiting?: number }> =>
      write(() => {
        const duplicate = findDuplicate(draft);
        const { length } = waitingIds();
        if (duplicate || length >= MAX_WAITING) return { entry: duplicate };
        const fields = { ...draft, createdAt: now().toISOString() };
        const id = Number(insert.run(fields).lastInsertRowid);
        return { entry: { id, ...fields, status: "waiting" }, waiting: length + 1 };
      }),
    approve: (ids: number[]) => change(ids, "UPDATE guestbook SET approved = 1"),
    reply: (id: number, text: string) =>
      change([id], "UPDATE guestbook SET reply = ?", text || null),
    delete: (ids: number[]) => change(ids, "DELETE FROM guestbook"),
  };
}

export function waitingNotice(count: number): string {
  const entries = count === 1 ? "1 guestbook entry is" : `${count} guestbook entries are`;
  const full = count >= MAX_WAITING ? ", so no more are taken" : "";
  return `${entries} waiting${full}. See \`hompy guestbook list --waiting\`.`;
}
