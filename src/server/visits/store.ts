import { z } from "zod";
import { PlainError } from "../../model/problems";
import { countingDay, UNKNOWN_PLACE, type VisitStore, type Visits } from "../../model/visits";
import type { CommitQueue } from "../store/commitQueue";

/** Far more than a portfolio sees. It keeps forged names from filling the disk. */
const MAX_PLACES = 10_000;

const stateRow = z.object({
  total: z.number(),
  place: z.string().nullable(),
  day: z.string().nullable(),
  visits: z.number().nullable(),
});

/** All that waits for the next commit, added up, so that a burst costs as much as one visit. */
interface Tally {
  visits: number;
  places: Map<string, number>;
  latest?: { visitId: number; place: string };
}

export interface SqliteVisitStore extends VisitStore {
  /** Replaces the counts that are given, and resolves to the old and the new ones. */
  setCounts(counts: { total?: number; today?: number }): Promise<{ before: Visits; after: Visits }>;
}

export function sqliteVisitStore(queue: CommitQueue, now: () => Date): SqliteVisitStore {
  const { database } = queue;
  const selectState = database.prepare(`
    SELECT total, place, day, visits FROM counter
    LEFT JOIN (SELECT day, visits FROM visit_days ORDER BY day DESC LIMIT 1) ON true`);
  const setDay = database.prepare("REPLACE INTO visit_days (day, visits) VALUES (:day, :visits)");
  // A lower total must not make every new visit look older than the stored place.
  const setTotal = database.prepare(
    "UPDATE counter SET total = :total, place_visit = min(place_visit, :total)",
  );
  const setPlace = database.prepare(`
    UPDATE counter SET place = :place, place_visit = :visitId WHERE place_visit < :visitId`);
  const addToPlace = database.prepare(
    "UPDATE visit_places SET visits = visits + :visits WHERE place = :place",
  );
  const addPlace = database.prepare(`
    INSERT INTO visit_places (place, visits) SELECT :place, :visits
    WHERE (SELECT count(*) FROM visit_places) < ${MAX_PLACES}`);

  function current(): { day: string; visits: Visits } {
    const { total, place, day, visits } = stateRow.parse(selectState.all()[0]);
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

  /** Returns the counts from before the tally's visits. */
  function store({ visits: added, places, latest }: Tally): Visits {
    if (latest) setPlace.run(latest);
    for (const [place, visits] of places) {
      if (addToPlace.run({ place, visits }).changes === 0) addPlace.run({ place, visits });
    }
    const { day, visits } = current();
    if (added > 0) {
      setDay.run({ day, visits: visits.todayVisits + added });
      setTotal.run({ total: visits.totalVisits + added });
    }
    return { ...visits, lastUpdated: day };
  }

  let open: { tally: Tally; stored: Promise<Visits> } | undefined;

  function openTally(): NonNullable<typeof open> {
    if (open) return open;
    const tally: Tally = { visits: 0, places: new Map() };
    const close = () => {
      if (open?.tally === tally) open = undefined;
    };
    const stored = queue.write(() => {
      close();
      return store(tally);
    });
    stored.catch(close);
    open = { tally, stored };
    return open;
  }

  return {
    async count() {
      const { tally, stored } = openTally();
      const position = ++tally.visits;
      const { todayVisits, totalVisits, lastUpdated, lastVisitLocation } = await stored;
      const id = totalVisits + position;
      return {
        id,
        visits: {
          todayVisits: todayVisits + position,
          totalVisits: id,
          lastUpdated,
          lastVisitLocation,
        },
      };
    },
    read: () => queue.read(() => current().visits),
    async storePlace(visitId, place) {
      const { tally, stored } = openTally();
      if (visitId > (tally.latest?.visitId ?? 0)) tally.latest = { visitId, place };
      if (place !== UNKNOWN_PLACE) tally.places.set(place, (tally.places.get(place) ?? 0) + 1);
      await stored;
    },
    setCounts: ({ total, today }) =>
      queue.write(() => {
        const { day, visits: before } = current();
        const counts = { total: total ?? before.totalVisits, visits: today ?? before.todayVisits };
        if (counts.visits > counts.total) {
          const [few, many] = [counts.total, counts.visits];
          throw new PlainError(`The total (${few}) cannot be less than today's count (${many}).`);
        }
        setTotal.run({ total: counts.total });
        if (today !== undefined) setDay.run({ day, visits: today });
        return { before, after: current().visits };
      }),
  };
}
