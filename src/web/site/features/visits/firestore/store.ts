import { messageOf } from "../../../../../model/build/problems";
import {
  UNKNOWN_PLACE,
  VisitRejectedError,
  type VisitStore,
  type Visits,
} from "../../../../../model/visits/visits";
import { type counterDocument, type Snapshot, StatusError, type Value, type Write } from "./rest";

/** A failed precondition, a rules denial or contention: the document may have changed. */
const STALE = [400, 403, 404, 409];
const MAX_TRIES = 30;
/** Once these run out, the slower back-off in `requestVisits` takes over. */
const CONTENTION_WAITS_MS = [100, 200, 400, 800, 1600];
const MAX_PLACE_LENGTH = 82;

/** Limits a place to the characters and the length that firestore.rules accepts. */
function sanitizePlace(place: string): string {
  const cleaned = place
    .slice(0, 4 * MAX_PLACE_LENGTH)
    .replace(/[^\p{L}\p{M}\p{N}.,'‘’()&-]+/gu, " ")
    .trim();
  return [...cleaned].slice(0, MAX_PLACE_LENGTH).join("") || UNKNOWN_PLACE;
}

function countIn(value: Value | undefined): number {
  const number = value ? Number(value.integerValue ?? value.doubleValue) : 0;
  // Firestore's increment would overwrite a non-numeric field with 1.
  if (Number.isNaN(number)) throw new Error("a count in visitors/counter is not a number");
  return number;
}

const dayOf = ({ readTime }: Snapshot) => readTime.slice(0, 10);

function visitsIn(snapshot: Snapshot): Visits {
  const { todayVisits, totalVisits, lastUpdated, lastVisitLocation } = snapshot.found?.fields ?? {};
  return {
    todayVisits: lastUpdated?.stringValue === dayOf(snapshot) ? countIn(todayVisits) : 0,
    totalVisits: countIn(totalVisits),
    lastUpdated: lastUpdated?.stringValue ?? dayOf(snapshot),
    lastVisitLocation: sanitizePlace(lastVisitLocation?.stringValue ?? ""),
  };
}

/** Within a day a visit is a plain increment, so visits never conflict. */
function writeAfter(snapshot: Snapshot): Write {
  const { found } = snapshot;
  const lastUpdated = { stringValue: dayOf(snapshot) };
  if (found?.fields?.lastUpdated?.stringValue === dayOf(snapshot)) {
    return { set: {}, increment: ["totalVisits", "todayVisits"] };
  }
  const set = { lastUpdated, todayVisits: { integerValue: "1" } };
  return {
    set: found ? set : { ...set, lastVisitLocation: { stringValue: UNKNOWN_PLACE } },
    increment: ["totalVisits"],
    // The precondition resets the day only once, even under looser rules than Hompy's.
    onlyIf: found ? { updateTime: found.updateTime } : { exists: false },
  };
}

const isStale = (error: unknown) => error instanceof StatusError && STALE.includes(error.status);

/** Waits 50–100% of the delay, so that conflicting visits do not retry together. */
function sleepWithJitter(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, (milliseconds * (1 + Math.random())) / 2));
}

export function firestoreVisitStore(document: ReturnType<typeof counterDocument>): VisitStore {
  const counted = new Map<number, { updateTime: string; place: string }>();

  async function tryCounting(snapshot: Snapshot) {
    const last = visitsIn(snapshot);
    const { updateTime, transformResults = [] } = await document.write(writeAfter(snapshot));
    const [id = 0, todayVisits = 1] = transformResults.map(countIn);
    counted.set(id, { updateTime, place: last.lastVisitLocation });
    return { id, visits: { ...last, todayVisits, totalVisits: id, lastUpdated: dayOf(snapshot) } };
  }

  return {
    async count() {
      let refusedAt: string | undefined;
      const waits = [...CONTENTION_WAITS_MS];
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const snapshot = await document.read().catch((error: unknown) => {
          throw new VisitRejectedError(messageOf(error));
        });
        const state = `${dayOf(snapshot)} ${snapshot.found?.updateTime}`;
        if (state === refusedAt) throw new Error("Firestore refuses it. Publish firestore.rules.");
        try {
          return await tryCounting(snapshot);
        } catch (error) {
          const isOverQuota = error instanceof StatusError && error.status === 429;
          if (isOverQuota) throw new VisitRejectedError(error.message);
          // After a timeout or a server error the write may have been applied, so do not retry.
          if (!isStale(error)) throw error;
          const isContended = error instanceof StatusError && error.status === 409;
          refusedAt = isContended ? undefined : state;
          if (!isContended) continue;
          const wait = waits.shift();
          if (wait === undefined) break;
          await sleepWithJitter(wait);
        }
      }
      throw new VisitRejectedError("too many visits came at once");
    },
    read: async () => visitsIn(await document.read()),
    async storePlace(visitId, rawPlace) {
      const visit = counted.get(visitId);
      const place = sanitizePlace(rawPlace);
      if (!visit || visit.place === place) return;
      // Skip the write if a later visit was counted, because its place may be stored already.
      const onlyIf = { updateTime: visit.updateTime };
      await document
        .write({ set: { lastVisitLocation: { stringValue: place } }, onlyIf })
        .catch((error: unknown) => (isStale(error) ? undefined : Promise.reject(error)));
    },
  };
}
