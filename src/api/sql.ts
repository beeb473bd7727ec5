import { PlainError } from "../model/build/problems";

export type SqlValue = string | number | null;

/** The SQLite interface that each host implements. Database failures are thrown as `Outage`. */
export interface SqlDatabase {
  /**
   * Runs one statement and returns its rows. Call inside `read` or `write`. Parameters are
   * positional (`?` or `?1`), because Durable Objects do not support named parameters.
   */
  query(sql: string, ...values: SqlValue[]): unknown[];
  read<Result>(work: () => Result): Promise<Result>;
  /**
   * Runs `work` asynchronously in a transaction, and resolves once it is safe to report success. If
   * `work` throws, it is rolled back without affecting other writes.
   */
  write<Result>(work: () => Result): Promise<Result>;
}

/** The database is temporarily unavailable. The request was valid, and nothing was stored. */
export class Outage extends PlainError {}
