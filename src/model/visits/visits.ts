export interface Visits {
  todayVisits: number;
  totalVisits: number;
  /** The UTC day of the latest visit, as YYYY-MM-DD. */
  lastUpdated: string;
  lastVisitLocation: string;
}

export interface CountedVisit {
  /** Increases with every visit. */
  id: number;
  visits: Visits;
}

/** SQLite on the server, or Firestore from the browser. */
export interface VisitStore {
  /** Counts one visit, and resolves once it is stored. The place is still the previous visitor's. */
  count(): Promise<CountedVisit>;
  read(): Promise<Visits>;
  /** Does nothing when a later visit has already stored its place. */
  storePlace(visitId: number, place: string): Promise<void>;
}

/** The visit is known not to have been stored, so a retry cannot count it twice. */
export class VisitRejectedError extends Error {}

export const UNKNOWN_PLACE = "Unknown";
export const DEFAULT_VISITS_PER_MINUTE = 60;
const DAY_MS = 86_400_000;

export function utcDay(time: Date): string {
  return time.toISOString().slice(0, 10);
}

export function daysBefore(day: string, count: number): string {
  return utcDay(new Date(Date.parse(day) - count * DAY_MS));
}

/** The UTC day that a visit counts toward. It never goes back, even if the clock does. */
export function countingDay(now: Date, lastUpdated: string | undefined): string {
  const today = utcDay(now);
  return lastUpdated !== undefined && lastUpdated > today ? lastUpdated : today;
}

export function isVisits(value: unknown): value is Visits {
  if (typeof value !== "object" || value === null) return false;
  const fields: Partial<Record<keyof Visits, unknown>> = value;
  return (
    typeof fields.todayVisits === "number" &&
    typeof fields.totalVisits === "number" &&
    typeof fields.lastUpdated === "string" &&
    typeof fields.lastVisitLocation === "string"
  );
}
