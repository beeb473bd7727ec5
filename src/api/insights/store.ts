import { z } from "zod";
import { PlainError } from "../../model/build/problems";
import {
  countsOf,
  INSIGHT_KINDS,
  type Insight,
  type InsightKind,
  OTHER_NAMES,
  RETENTION_DAYS,
  TAG_PROJECT,
  type TagCounts,
  type TagTotal,
} from "../../model/visits/insights";
import { daysBefore, utcDay } from "../../model/visits/visits";
import { batchedWrites } from "../batch";
import type { SqlDatabase } from "../sql";

/** Per kind. With `RETENTION_DAYS`, this bounds the table's size even if clients forge names. */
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

const IS_TAG = `kind IN ('tag', 'tagResume', '${TAG_PROJECT}')`;
const TAG_SUMS = `SELECT kind, name, sum(count) AS count, max(day) AS lastDay
  FROM insights WHERE ${IS_TAG} GROUP BY kind, name ORDER BY lastDay DESC, count DESC, name`;
const DELETE_TAG = `DELETE FROM insights
  WHERE ${IS_TAG} AND (name = ?1 OR substr(name, 1, length(?1) + 1) = ?1 || ' ')`;

const sumsSchema = z.array(
  z.object({ kind: z.string(), name: z.string(), count: z.number(), lastDay: z.string() }),
);

type StoredKind = InsightKind | typeof TAG_PROJECT;
export type InsightEvent = [kind: StoredKind, name: string];
type InsightTally = Map<StoredKind, Map<string, number>>;

export function insightsSince({ query }: SqlDatabase, firstDay: string): Insight[] {
  const select = "SELECT * FROM insights WHERE day >= ? AND kind != ? ORDER BY 1, 2, 3";
  return rowsSchema.parse(query(select, firstDay, TAG_PROJECT));
}

/** Most recent first. */
export function tagTotals({ query }: SqlDatabase): TagTotal[] {
  const tags = new Map<string, TagTotal>();
  for (const { kind, name: stored, count, lastDay } of sumsSchema.parse(query(TAG_SUMS))) {
    const [name = "", project = OTHER_NAMES] = stored.split(/ (.*)/s);
    const tag = tags.get(name) ?? { name, visits: 0, resumes: 0, lastDay };
    tags.set(name, tag);
    if (kind === "tag") tag.visits = count;
    if (kind === "tagResume") Object.assign(tag, { resumes: count, lastResumeDay: lastDay });
    if (kind === TAG_PROJECT)
      tag.projects = [...(tag.projects ?? []), { name: project, count, lastDay }];
  }
  return [...tags.values()].sort(
    (a, b) =>
      b.lastDay.localeCompare(a.lastDay) || b.visits - a.visits || (a.name < b.name ? -1 : 1),
  );
}

/** Deletes a tag's sums, unless they differ from `seen`. Resolves to what was deleted. */
export function clearTag(database: SqlDatabase, name: string, seen?: TagCounts): Promise<TagTotal> {
  return database.write(() => {
    const tag = tagTotals(database).find((one) => one.name === name);
    if (!tag) throw new PlainError(`There is no tag "${name}". Nothing was changed.`);
    const now = countsOf(tag);
    const keys = ["visits", "resumes", "projectOpens"] as const;
    if (keys.some((key) => (seen?.[key] ?? now[key]) !== now[key])) {
      throw new PlainError(`The tag "${name}" was used meanwhile. Nothing was changed.`);
    }
    database.query(DELETE_TAG, name);
    return tag;
  });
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
