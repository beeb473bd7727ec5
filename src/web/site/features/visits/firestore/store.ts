import { messageOf } from "../../../../../model/build/problems";
import {
  Refusal,
  UNKNOWN_PLACE,
  type VisitStore,
  type Visits,
} from "../../../../../model/visits/visits";
import { type counterDocument, type Reading, StatusError, type Value, type Write } from "./rest";

/** A failed precondition, the rules, or contention: the document may have moved on. */
const STALE = [400, 403, 404, 409];
const MAX_TRIES = 30;
/** After these, the page's own slower back-off takes over. */
const CONTENTION_WAITS_MS = [100, 200, 400, 800, 1600];
const MAX_PLACE_LENGTH = 82;

/** What firestore.rules accepts. */
function plainPlace(place: string): string {
  const plain = place
    .slice(0, 4 * MAX_PLACE_LENGTH)
    .replace(/[^\p{L}\p{M}\p{N}.,'‘’()&-]+/gu, " ")
    .trim();
  return [...plain].slice(0, MAX_PLACE_LENGTH).join("") || UNKNOWN_PLACE;
}

function numberIn(value: Value | undefined): number {
  const number = value ? Number(value.integerValue ?? value.doubleValue) : 0;
  // An increment would put 1 in the place of anything else.
  if (Number.isNaN(number)) throw new Error("a count in visitors/counter is not a number");
  return number;
}

const dayOf = ({ readTime }: Reading) => readTime.slice(0, 10);

function visitsIn(reading: Reading): Visits {
  const { todayVisits, totalVisits, lastUpdated, lastVisitLocation } = reading.found?.fields ?? {};
  return {
    todayVisits: lastUpdated?.stringValue === dayOf(reading) ? numberIn(todayVisits) : 0,
    totalVisits: numberIn(totalVisits),
    lastUpdated: lastUpdated?.stringValue ?? dayOf(reading),
    lastVisitLocation: plainPlace(lastVisitLocation?.stringValue ?? ""),
  };
}

/** Within a day a visit is a plain increment, so visits never conflict. */
function writeAfter(reading: Reading): Write {
  const { found } = reading;
  const lastUpdated = { stringValue: dayOf(reading) };
  if (found?.fields?.lastUpdated?.stringValue === dayOf(reading)) {
    return { set: {}, increment: ["totalVisits", "todayVisits"] };
  }
  const set = { lastUpdated, todayVisits: { integerValue: "1" } };
  return {
    set: found ? set : { ...set, lastVisitLocation: { stringValue: UNKNOWN_PLACE } },
    increment: ["totalVisits"],
    // So that a project with looser rules than Hompy's also starts each day just once.
    onlyIf: found ? { updateTime: found.updateTime } : { exists: false },
  };
}

const isStale = (error: unknown) => error instanceof StatusError && STALE.includes(error.status);

/** For between half and all of the time, so that visits that met once do not meet again. */
function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, (milliseconds * (1 + Math.random())) / 2));
}

export function firestoreVisitStore(document: ReturnType<typeof counterDocument>): VisitStore {
  const counted = new Map<number, { updateTime: string; place: string }>();

  async function tryCounting(reading: Reading) {
    const before = visitsIn(reading);
    const { updateTime, transformResults = [] } = await document.write(writeAfter(reading));
    const [id = 0, todayVisits = 1] = transformResults.map(numberIn);
    counted.set(id, { updateTime, place: before.lastVisitLocation });
    return { id, visits: { ...before, todayVisits, totalVisits: id, lastUpdated: dayOf(reading) } };
  }

  return {
    async count() {
      let refusedAt: string | undefined;
      const waits = [...CONTENTION_WAITS_MS];
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const reading = await document.read().catch((error: unknown) => {
          throw new Refusal(messageOf(error));
        });
        const state = `${dayOf(reading)} ${reading.found?.updateTime}`;
        if (state === refusedAt) throw new Error("Firestore refuses it. Publish firestore.rules.");
        try {
          return await tryCounting(reading);
        } catch (error) {
          const isOverQuota = error instanceof StatusError && error.status === 429;
          if (isOverQuota) throw new Refusal(error.message);
          // After a time-out or a server error the write may have landed.
          if (!isStale(error)) throw error;
          const isContended = error instanceof StatusError && error.status === 409;
          refusedAt = isContended ? undefined : state;
          if (!isContended) continue;
          const wait = waits.shift();
          if (wait === undefined) break;
          await pause(wait);
        }
      }
      throw new Refusal("too many visits came at once");
    },
    read: async () => visitsIn(await document.read()),
    async storePlace(visitId, named) {
      const visit = counted.get(visitId);
      const place = plainPlace(named);
      if (!visit || visit.place === place) return;
      // The document does not say whose place it holds, so this is dropped after any later visit.
      const onlyIf = { updateTime: visit.updateTime };
      await document
        .write({ set: { lastVisitLocation: { stringValue: place } }, onlyIf })
        .catch((error: unknown) => (isStale(error) ? undefined : Promise.reject(error)));
    },
  };
}
