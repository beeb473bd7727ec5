import type { SqlDatabase } from "./sql";

/**
 * Merges the updates that await the next commit into one write, so a burst costs as much as one
 * request. The returned function gives the open tally and a promise for the result of storing it.
 */
export function batchedWrites<Tally, Result>(
  database: SqlDatabase,
  newTally: () => Tally,
  store: (tally: Tally) => Result,
) {
  let open: { tally: Tally; stored: Promise<Result> } | undefined;
  return () => {
    if (open) return open;
    const tally = newTally();
    const close = () => {
      if (open?.tally === tally) open = undefined;
    };
    const stored = database.write(() => {
      close();
      return store(tally);
    });
    stored.catch(close);
    open = { tally, stored };
    return open;
  };
}
