import { MIGRATIONS } from "../api/migrations";
import { Outage, type SqlDatabase, type SqlValue } from "../api/sql";
import { messageOf } from "../model/build/problems";
import type { ObjectStorage } from "./platform";

/** Cloudflare rejects `PRAGMA user_version`, so a table holds the format version. */
const FORMAT_TABLE = "CREATE TABLE IF NOT EXISTS _format (version INTEGER NOT NULL) STRICT";

/**
 * Opens and migrates a Durable Object's SQLite database. The runtime delays each response until
 * earlier writes are durable, so a write is a plain transaction and needs no commit queue.
 */
export function openObjectDatabase(storage: ObjectStorage): SqlDatabase {
  function query(sql: string, ...values: SqlValue[]) {
    try {
      return storage.sql.exec(sql, ...values).toArray();
    } catch (error) {
      // A constraint violation is a bug. Anything else, such as an exhausted quota, is an outage.
      throw messageOf(error).includes("SQLITE_CONSTRAINT") ? error : new Outage(messageOf(error));
    }
  }

  storage.transactionSync(() => {
    query(FORMAT_TABLE);
    const version = Number(query("SELECT version FROM _format")[0]?.version ?? 0);
    if (version === MIGRATIONS.length) return;
    if (version > MIGRATIONS.length) {
      const formats = `format ${version}; this one reads up to ${MIGRATIONS.length}`;
      throw new Outage(`A newer Hompy made the database (${formats}). Deploy that one again.`);
    }
    for (const migration of MIGRATIONS.slice(version)) query(migration);
    query("DELETE FROM _format");
    query("INSERT INTO _format VALUES (?)", MIGRATIONS.length);
  });

  return {
    query,
    read: async (work) => work(),
    write: (work) => Promise.resolve().then(() => storage.transactionSync(work)),
  };
}
