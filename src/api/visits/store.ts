import { z } from "zod";
import { PlainError } from "../../model/build/problems";
import type { Counts } from "../../model/owner/owner";
import {
  countingDay,
  UNKNOWN_PLACE,
  type VisitStore,
  type Visits,
} from "../../model/visits/visits";
import { batchedWrites } from "../batch";
import type { SqlDatabase } from "../sql";

/** Far more than a portfolio sees. Stops forged place names from filling the disk. */
const MAX_PLACES = 10_000;

const stateRow = z.object({
  total: z.number(),
  place: z.string().nullable(),
  day: z.string().nullable(),
  visits: z.number().nullable(),
});

interface Tally {
  visits: number;
  places: Map<string, number>;
  latest?: { visitId: number; place: string };
}

export interface SqliteVisitStore extends VisitStore {
  /** Overwrites the given counts, and resolves to the old and new values. */
  setCounts(counts: Counts): Promise<{ before: Visits; after: Visits }>;
}

const SELECT_STATE = `SELECT total, place, day, visits FROM counter
  LEFT JOIN (SELECT day, visits FROM visit_days ORDER BY day DESC LIMIT 1) ON true`;
const SET_DAY = "REPLACE INTO visit_days (day, visits) VALUES (?, ?)";
/** Clamps place_visit, or after lowering the total new visits could not update the place. */
const SET_TOTAL = "UPDATE counter SET total = ?1, place_visit = min(place_visit, ?1)";
/** Lookups can finish out of order, so never overwrite the place of a later visit. */
const SET_PLACE = "UPDATE counter SET place = ?1, place_visit = ?2 WHERE place_visit < ?2";
const ADD_TO_PLACE = "UPDATE visit_places SET visits = visits + ?2 WHERE place = ?1 RETURNING 1";
const ADD_PLACE = `INSERT INTO visit_places (place, visits) SELECT ?, ?
  WHERE (SELECT count(*) FROM visit_places) < ${MAX_PLACES}`;

export function sqliteVisitStore(database: SqlDatabase, now = () => new Date()): SqliteVisitStore {
  const { query } = database;

  function current(): { day: string; visits: Visits } {
    const { total, place, day, visits } = stateRow.parse(query(SELECT_STATE)[0]);
    const today = countingDay(now(), day ?? undefined);
    return {
      day: today,
      visits: {
        todayVisits: day === today ? (visits ?? 0) : 0,
        totalVisits: total,
        lastUpdated: day ?? today,
        lastVisitLocation: place ?? UNKNOWN_PLACE,
      },
    };
  }

  /** Returns the counts as they were before this tally's visits were added. */
  function store({ visits: added, places, latest }: Tally): Visits {
    if (latest) query(SET_PLACE, latest.place, latest.visitId);
    for (const [place, visits] of places) {
      if (query(ADD_TO_PLACE, place, visits).length === 0) query(ADD_PLACE, place, visits);
    }
    const { day, visits } = current();
    if (added > 0) {
      query(SET_DAY, day, visits.todayVisits + added);
      query(SET_TOTAL, visits.totalVisits + added);
    }
    return { ...visits, lastUpdated: day };
  }

  const openTally = batchedWrites(database, (): Tally => ({ visits: 0, places: new Map() }), store);

  return {
    async count() {
      const { tally, stored } = openTally();
      const position = ++tally.visits;
      const before = await stored;
      const id = before.totalVisits + position;
      const todayVisits = before.todayVisits + position;
      return { id, visits: { ...before, todayVisits, totalVisits: id } };
    },
    read: () => database.read(() => current().visits),
    async storePlace(visitId, place) {
      const { tally, stored } = openTally();
      if (visitId > (tally.latest?.visitId ?? 0)) tally.latest = { visitId, place };
      if (place !== UNKNOWN_PLACE) tally.places.set(place, (tally.places.get(place) ?? 0) + 1);
      await stored;
    },
    setCounts: ({ total, today }) =>
      database.write(() => {
        const { day, visits: before } = current();
        const [all, todays] = [total ?? before.totalVisits, today ?? before.todayVisits];
        if (todays > all) {
          throw new PlainError(`The total (${all}) cannot be less than today's count (${todays}).`);
        }
        query(SET_TOTAL, all);
        if (today !== undefined) query(SET_DAY, day, today);
        return { before, after: current().visits };
      }),
  };
}
