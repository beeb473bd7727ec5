import type { SqlDatabase, SqlValue } from "../../api/sql";
import type { Connection } from "./transactions";

/** Caches prepared statements by their SQL. */
export function queryRunner(database: Connection): SqlDatabase["query"] {
  const runners = new Map<string, (values: SqlValue[]) => unknown[]>();

  function prepare(sql: string) {
    const statement = database.prepare(sql);
    if (statement.columns().length > 0) return (values: SqlValue[]) => statement.all(values);
    // Use `run`: the overhead of `all` exceeds the cost of most of these statements.
    return (values: SqlValue[]) => {
      statement.run(values);
      return [];
    };
  }

  return (sql, ...values) => {
    const run = runners.get(sql) ?? prepare(sql);
    runners.set(sql, run);
    return run(values);
  };
}
