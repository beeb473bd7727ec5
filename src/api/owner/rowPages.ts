// Serializes a whole database as pages of rows. In a remote backup the host reads the pages and the
// CLI writes them to a file; a remote restore does the reverse.
import { z } from "zod";
import { PlainError } from "../../model/build/problems";
import type { SqlDatabase } from "../sql";

const PAGE_ROWS = 2000;
/** Characters of JSON. At 3 bytes each, a page stays under nginx's default 1 MB body limit. */
const PAGE_LENGTH = 300_000;

const valueSchema = z.union([z.string(), z.number(), z.null()]);
const rowsSchema = z.array(z.record(z.string(), valueSchema));
const columnsSchema = z.array(z.object({ name: z.string(), pk: z.number() }));
const namesSchema = z.array(z.object({ name: z.string() }));

export const tablesSchema = z.record(z.string(), rowsSchema);
export type Tables = z.infer<typeof tablesSchema>;

/** A table name, followed by the primary key of the last row read from that table. */
export const cursorSchema = z.tuple([z.string()], valueSchema);
export type Cursor = z.infer<typeof cursorSchema>;

export interface RowPage {
  tables: Tables;
  next: Cursor | null;
  /** The highest guestbook entry ID ever assigned. IDs live on in browsers and must stay unique. */
  lastEntryId: number;
}

/**
 * The tables to back up: all but the internal ones and `restore_pages`. Read from the schema, so
 * none is forgotten. Creation order puts the total and the daily counts in the same page.
 */
function dataTables({ query }: SqlDatabase) {
  const names = query(`SELECT name FROM sqlite_schema WHERE type = 'table'
    AND name NOT GLOB '_*' AND name NOT GLOB 'sqlite_*' AND name != 'restore_pages' ORDER BY rowid`);
  return namesSchema.parse(names).map(({ name }) => {
    const columns = columnsSchema.parse(query(`PRAGMA table_info(${name})`));
    const key = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
    return { name, columns: columns.map((one) => one.name), key: key.map((one) => one.name) };
  });
}

function lastEntryIdIn({ query }: SqlDatabase): number {
  const [row] = rowsSchema.parse(query("SELECT seq FROM sqlite_sequence WHERE name = 'guestbook'"));
  return Number(row?.seq ?? 0);
}

/** Call inside `read`. Keyset pagination returns each row once, even with concurrent writes. */
export function readRowPage(database: SqlDatabase, cursor?: Cursor): RowPage {
  const all = dataTables(database);
  const [from, ...lastKey] = cursor ?? [];
  const first = cursor ? all.findIndex(({ name }) => name === from) : 0;
  if (cursor && lastKey.length !== all[first]?.key.length) {
    throw new PlainError("The cursor is an earlier answer's next.");
  }
  const page: RowPage = { tables: {}, next: null, lastEntryId: lastEntryIdIn(database) };
  let length = 0;
  for (const { name, key } of all.slice(first)) {
    const after = name === from ? lastKey : [];
    const where = name === from ? `WHERE (${key}) > (${key.map(() => "?")})` : "";
    const select = `SELECT * FROM ${name} ${where} ORDER BY ${key} LIMIT ${PAGE_ROWS}`;
    const rows: Tables[string] = [];
    page.tables[name] = rows;
    for (const row of rowsSchema.parse(database.query(select, ...after))) {
      length += JSON.stringify(row).length;
      if (rows.push(row) === PAGE_ROWS || length > PAGE_LENGTH) {
        return { ...page, next: [name, ...key.map((column) => row[column] ?? null)] };
      }
    }
  }
  return page;
}

/** Call inside `write`. Replaces all rows. Throws on an unknown table or a missing counter row. */
export function replaceRows(database: SqlDatabase, pages: Iterable<Tables>, lastEntryId: number) {
  const { query } = database;
  const tables = dataTables(database);
  const highestId = Math.max(lastEntryId, lastEntryIdIn(database));
  for (const { name } of tables) query(`DELETE FROM ${name}`);
  for (const page of pages) {
    for (const [name, rows] of Object.entries(page)) {
      const { columns } = tables.find((table) => table.name === name) ?? {};
      if (!columns) throw new PlainError("The rows name a table that Hompy does not have.");
      const values = columns.map((column) => `value ->> '${column}'`);
      const insert = `INSERT INTO ${name} (${columns}) SELECT ${values} FROM json_each(?)`;
      query(insert, JSON.stringify(rows));
    }
  }
  if (query("SELECT id FROM counter").length === 0) {
    throw new PlainError("The rows lack the counter's.");
  }
  const sequence = Math.max(highestId, lastEntryIdIn(database));
  query("DELETE FROM sqlite_sequence WHERE name = 'guestbook'");
  query("INSERT INTO sqlite_sequence VALUES ('guestbook', CAST(? AS INTEGER))", sequence);
}
