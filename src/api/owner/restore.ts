// A remote restore uploads its pages one by one. They are staged in a table, since a Durable Object
// can lose its memory between requests, and then replace all rows in one transaction.
import { z } from "zod";
import { messageOf, PlainError } from "../../model/build/problems";
import { MIGRATIONS } from "../migrations";
import type { SqlDatabase } from "../sql";
import { replaceRows, type Tables, tablesSchema } from "./rowPages";

const MAX_PAGES = 1000;

const transfer = {
  /** An ID chosen by the client, to tell its pages from those of another restore. */
  upload: z.string().max(64),
  format: z.int(),
};
export const uploadSchema = z.object({
  ...transfer,
  page: z.int().min(0).lt(MAX_PAGES),
  tables: tablesSchema,
});
export const restoreSchema = z.object({
  ...transfer,
  pages: z.int().min(1).max(MAX_PAGES),
  lastEntryId: z.int().min(0),
});
const storedSchema = z.object({ tables: z.string() });

function assertSameFormat(format: number): void {
  if (format === MIGRATIONS.length) return;
  const formats = `The rows are in format ${format}, and the site's database in ${MIGRATIONS.length}`;
  throw new PlainError(`${formats}. Use the same Hompy here as on the site.`);
}

export function stagePage({ query, write }: SqlDatabase, input: z.infer<typeof uploadSchema>) {
  const { upload, format, page, tables } = input;
  assertSameFormat(format);
  return write(() => {
    // Drop the pages of any interrupted restore, so that only one restore is ever staged.
    query("DELETE FROM restore_pages WHERE upload != ?", upload);
    query("REPLACE INTO restore_pages VALUES (?, ?, ?)", page, upload, JSON.stringify(tables));
    return { page };
  });
}

export function restorePages(database: SqlDatabase, input: z.infer<typeof restoreSchema>) {
  const { upload, format, pages, lastEntryId } = input;
  assertSameFormat(format);
  function* stagedPages(): Generator<Tables> {
    for (let page = 0; page < pages; page++) {
      const select = "SELECT tables FROM restore_pages WHERE page = ? AND upload = ?";
      const [row] = database.query(select, page, upload);
      if (!row) throw new PlainError(`Page ${page} of the restore is missing.`);
      yield JSON.parse(storedSchema.parse(row).tables);
    }
  }
  return database.write(() => {
    try {
      replaceRows(database, stagedPages(), lastEntryId);
    } catch (error) {
      if (!/constraint|cannot store|mismatch/i.test(messageOf(error))) throw error;
      throw new PlainError(`The rows do not fit the tables (${messageOf(error)}).`);
    }
    database.query("DELETE FROM restore_pages");
    return { pages };
  });
}
