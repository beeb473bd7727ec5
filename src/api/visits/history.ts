import { z } from "zod";
import { DEFAULT_DAYS, type VisitReport } from "../../model/owner/owner";
import { daysBefore } from "../../model/visits/visits";
import type { SqlDatabase } from "../sql";

const TOP_PLACES = 10;

const dayRows = z.array(z.object({ day: z.string(), visits: z.number() }));
const placeRows = z.array(z.object({ place: z.string(), visits: z.number() }));

export function visitHistory(
  { query }: SqlDatabase,
  today: string,
  length = DEFAULT_DAYS,
): Pick<VisitReport, "days" | "places"> {
  const recent = query("SELECT * FROM visit_days WHERE day > ?", daysBefore(today, length));
  const counts = new Map(dayRows.parse(recent).map(({ day, visits }) => [day, visits]));
  const days = Array.from({ length }, (_, index) => {
    const day = daysBefore(today, length - 1 - index);
    return { day, visits: counts.get(day) ?? 0 };
  });
  const top = `SELECT * FROM visit_places ORDER BY visits DESC, place LIMIT ${TOP_PLACES}`;
  return { days, places: placeRows.parse(query(top)) };
}
