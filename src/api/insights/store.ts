import { z } from "zod";
import {
  INSIGHT_KINDS,
  type Insight,
  type InsightKind,
  OTHER_NAMES,
  RETENTION_DAYS,
} from "../../model/visits/insights";
import { daysBefore, utcDay } from "../../model/visits/visits";
import { batchedWrites } from "../batch";
import type { SqlDatabase } from "../sql";

/** Per kind. With `KEPT_DAYS`, this bounds the table's size even if clients forge names. */
export const MAX_NAMES_PER_DAY = 200;

/** Runs count(*) only for a new name, because Cloudflare meters rows read. */
const ADD_TO_SUM = `INSERT INTO insights (day, kind, name, count) VALUES (?1, ?2, CASE
    WHEN EXISTS (SELECT 1 FROM insights WHERE day = ?1 AND kind = ?2 AND name = ?3) THEN ?3
    WHEN (SELECT count(*) FROM insights WHERE day = ?1 AND kind = ?2) < ${MAX_NAMES_PER_DAY} THEN ?3
    ELSE '${OTHER_NAMES}' END, ?4)
  ON CONFLICT DO UPDATE SET count = count + ?4`;

const rowsSchema = z.array(
  z.object({ day: z.string(), kind: z.enum(INSIGHT_KINDS), name: z.string(), count: z.number() }),
);

export type InsightEvent = [kind: InsightKind, name: string];
type InsightTally = Map<InsightKind, Map<string, number>>;

export function insightsSince({ query }: SqlDatabase, firstDay: string): Insight[] {
  return rowsSchema.parse(
    query("SELECT * FROM insights WHERE day >= ? ORDER BY 1, 2, 3", firstDay),
  );
}

/** Returns a function that counts events, and resolves once they are stored. */
export function insightCounter(database: SqlDatabase, now = () => new Date()) {
  const { query } = database;

  function store(tally: InsightTally): void {
    const day = utcDay(now());
    for (const [kind, counts] of tally) {
      for (const [name, count] of counts) query(ADD_TO_SUM, day, kind, name, count);
    }
    query("DELETE FROM insights WHERE day <= ?", daysBefore(day, RETENTION_DAYS));
  }

  const openTally = batchedWrites(database, (): InsightTally => new Map(), store);
  return (events: InsightEvent[]): Promise<void> => {
    const { tally, stored } = openTally();
    for (const [kind, name] of events) {
      const counts = tally.get(kind) ?? new Map<string, number>();
      tally.set(kind, counts.set(name, (counts.get(name) ?? 0) + 1));
    }
    return stored;
  };
}
