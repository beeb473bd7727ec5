import type { Period } from "../content/text/dates";
import { isOngoing, toMonth } from "./months";

const SEPARATOR = /\s*[\p{Pd}~〜～→]+\s*|\s+(?:to|until|till|through|bis|à|au|a|até|tot)\s+/giu;
const SINCE = /^(?:since|seit|depuis|desde|sinds) (.+)/i;
/** Anything longer is a sentence. */
const MAX_LENGTH = 80;

/** Builds a period from separate start and end fields. An ambiguous date is kept as written. */
export function periodBetween(start: string | undefined, end: string | undefined): Period {
  const startDate = start && (toMonth(start) ?? start);
  if (end === undefined) return { startDate };
  if (isOngoing(end)) return startDate ? { startDate } : { endDate: "Present" };
  return { startDate, endDate: toMonth(end) ?? end };
}

function rangeOf(start: string, end: string): Period | undefined {
  const startDate = toMonth(start);
  if (startDate && (end === "" || isOngoing(end))) return { startDate };
  // 2019-23
  const fullEnd = /^\d{4}$/.test(start) && /^\d\d$/.test(end) ? start.slice(0, 2) + end : end;
  const endDate = toMonth(fullEnd);
  // Jun - Aug 2020
  const first = startDate ?? (endDate && toMonth(`${start} ${endDate.slice(0, 4)}`));
  const isInOrder = first && endDate && first.slice(0, endDate.length) <= endDate;
  return isInOrder ? { startDate: first, endDate } : undefined;
}

/** Parses free text, such as "2019 to 2023" or "Summer 2020". */
export function periodOf(text: string | undefined): Period {
  const written = text?.replace(/\s+/g, " ");
  if (written === undefined || written.length > MAX_LENGTH) return { endDate: written };
  const bare = written.replace(/^\((.*)\)$/, "$1");
  const since = toMonth(SINCE.exec(bare)?.[1] ?? "");
  if (since) return { startDate: since };
  // "2011-12" is a month, but "2011 – 12" and "2020 -" are ranges.
  const single = /\s\p{Pd}|–|-$/u.test(bare) ? undefined : toMonth(bare);
  if (single) return { endDate: single };
  for (const { 0: separator, index } of bare.matchAll(SEPARATOR)) {
    const start = bare.slice(0, index).replace(/^(from|von|de) /i, "");
    const range = rangeOf(start, bare.slice(index + separator.length));
    if (range) return range;
  }
  return periodBetween(undefined, written);
}
