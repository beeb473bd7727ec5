// Transfers rows between a running site and a backup file, over the owner's API.

import { MIGRATIONS } from "../../../api/migrations";
import { type RowPage, readRowPage, replaceRows } from "../../../api/owner/rowPages";
import type { SqlDatabase } from "../../../api/sql";
import { messageOf, PlainError } from "../../../model/build/problems";
import { assertNoFile, backUp } from "../../../server/store/backup";
import { commitQueue } from "../../../server/store/commitQueue";
import { openDatabase } from "../../../server/store/database";
import { withDatabase } from "../ownerData";
import { NoResponse, type Remote } from "./connect";

/** Writes the file only after every page has been downloaded. */
export async function downloadBackup({ site, call }: Remote, file: string): Promise<void> {
  assertNoFile(file);
  const pages: RowPage[] = [];
  do {
    const next = pages.at(-1)?.next;
    const cursor = next ? JSON.stringify(next) : undefined;
    const { format, ...page } = await call<RowPage & { format: number }>("backUp", { cursor });
    if (format !== MIGRATIONS.length) {
      const formats = `is in format ${format}, and this Hompy's in ${MIGRATIONS.length}`;
      throw new PlainError(`The database of ${site} ${formats}. Use the same Hompy as the site.`);
    }
    pages.push(page);
  } while (pages.at(-1)?.next);

  const queue = commitQueue(await openDatabase(":memory:"));
  const tables = pages.map((page) => page.tables);
  await queue.write(() => replaceRows(queue, tables, pages.at(-1)?.lastEntryId ?? 0));
  await backUp(queue.database, file);
}

async function pagesOf(database: SqlDatabase): Promise<RowPage[]> {
  const pages: RowPage[] = [];
  do pages.push(readRowPage(database, pages.at(-1)?.next ?? undefined));
  while (pages.at(-1)?.next);
  return pages;
}

/** `copy` is a validated, migrated backup. The site's current rows are saved to `keptAs`. */
export async function uploadBackup(remote: Remote, copy: string, keptAs: string): Promise<void> {
  const pages = await withDatabase(copy, pagesOf);
  const transfer = { upload: crypto.randomUUID(), format: MIGRATIONS.length };
  const unchanged = (error: unknown) => new PlainError(`${messageOf(error)} Nothing was changed.`);
  try {
    for (const [page, { tables }] of pages.entries()) {
      await remote.call("upload", { ...transfer, page, tables });
    }
    // Snapshot last, to minimize the writes that are lost between the snapshot and the restore.
    await downloadBackup(remote, keptAs);
  } catch (error) {
    throw unchanged(error);
  }
  const { lastEntryId } = pages[0] ?? {};
  await remote.call("restore", { ...transfer, pages: pages.length, lastEntryId }).catch((error) => {
    if (!(error instanceof NoResponse)) throw unchanged(error);
    throw new PlainError(
      `${error.message} It has either its old data or the backup's, whole. It is safe to run this again, and the old data is kept as ${keptAs}`,
    );
  });
}
