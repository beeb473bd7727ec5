import { fill } from "../../model/i18n/fill";
import type { Words } from "../../model/i18n/words";

import { memoizeText } from "../../model/memoize";

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const ONGOING =
  /^(present|current(ly)?|now|ongoing|today|to date|현재|재직 ?중|재학 ?중|진행 ?중|現在|现在|至今|heute|aktuell|présent|actual(idad)?|presente)$/i;
const YEAR = /^(19|20)\d\d$/;

interface Month {
  year: string;
  month?: number;
  hasDay?: boolean;
}

/** A start with no end is ongoing, so a single date goes in `endDate`. */
export interface Period {
  startDate?: string;
  endDate?: string;
}

function monthNamed(name: string): number {
  return name.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(name)) + 1;
}

/** The month in a date's parts other than the year, or 0 if it is ambiguous. */
function monthOf(parts: string[], isYearFirst: boolean): number {
  const isDay = (part: string) => /^\d\d?$/.test(part) && Number(part) >= 1 && Number(part) <= 31;
  const [name, ...otherNames] = parts.filter((part) => !isDay(part));
  if (parts.length > 2 || otherNames.length > 0) return 0;
  if (name !== undefined) return monthNamed(name);
  // 08-12-2016 may be August or December. 24-06-2018 and 2016-08-12 are unambiguous.
  const months = new Set(
    parts
      .slice(0, isYearFirst ? 1 : 2)
      .map(Number)
      .filter((n) => n <= 12),
  );
  return months.size === 1 ? Math.min(...months) : 0;
}

function partsOf(written: string): string[] {
  return written
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=-\d\d)[t ]\d\d:.*|(?<=\d)(st|nd|rd|th)\b/g, "")
    .split(/[\s\-–./,년월일年月日]+/)
    .filter(Boolean);
}

/** Parses without `Date`, which would move "2020-01-01" into 2019 west of Greenwich. */
export function readDate(written: string): Month | undefined {
  const parts = partsOf(written);
  const year = [parts[0], parts.at(-1)].find((part) => YEAR.test(part ?? ""));
  if (year === undefined) return undefined;
  if (parts.length === 1) return { year };
  const isYearFirst = parts[0] === year;
  const month = monthOf(isYearFirst ? parts.slice(1) : parts.slice(0, -1), isYearFirst);
  return month > 0 ? { year, month, hasDay: parts.length > 2 } : undefined;
}

export interface Moment {
  /** The date as written, such as "2024-06-30", whatever its UTC offset. */
  day: string;
  /** In RFC 3339. A missing time is midnight, and a missing offset is UTC. */
  time: string;
}

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;
const TIME_OF_DAY =
  /[t ](\d\d?):([0-5]\d)(?::([0-5]\d))?(?:\.\d+)? ?([ap]m)? ?(?:([+-][01]\d):?([0-5]\d)?)?.*/i;

/** The `date` command prints the year after the time: "Tue Dec 8 19:01:14 EST 2015". */
const withTimeLast = (text: string) =>
  text.replace(/^(\D+\d\d?) (\d\d?:\d\d.*) (\d{4})$/, "$1 $3 $2");

/** Parses a full date with an optional time. Undefined if it is invalid or ambiguous. */
export const readMoment = memoizeText((text): Moment | undefined => {
  const written = withTimeLast(text);
  const date = written.replace(WEEKDAY, "").replace(TIME_OF_DAY, "");
  const { year, month } = readDate(date) ?? {};
  const parts = partsOf(date);
  const numbers = parts.filter((part) => /^\d\d?$/.test(part));
  if (numbers.length === 2) numbers.splice(numbers.map(Number).indexOf(month ?? 0), 1);
  if (!year || !month || parts.length !== 3) return undefined;
  const pad = (number: unknown) => String(number ?? 0).padStart(2, "0");
  const day = `${year}-${pad(month)}-${pad(numbers[0])}`;
  if (new Date(day).getUTCMonth() + 1 !== month) return undefined;

  const [, hour = 0, minute, second, half, zoneHour, zoneMinute] = TIME_OF_DAY.exec(written) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour) % 24;
  const zone = zoneHour ? `${zoneHour}:${pad(zoneMinute)}` : "Z";
  return { day, time: `${day}T${[hours, minute, second].map(pad).join(":")}${zone}` };
});

/** The largest UTC offset of any time zone. */
const LATEST_OFFSET_MS = 14 * 3_600_000;

const hasOffset = (written: string) =>
  Boolean(TIME_OF_DAY.exec(written)?.[5]) || /(\dz|utc|gmt)$/i.test(written);

/**
 * The earliest instant that a date can mean, in milliseconds: `01/02/2099` is 2 January. `offset`
 * is the UTC offset to assume when the string has none.
 */
export function earliestTime(text: string, offset = LATEST_OFFSET_MS): number | undefined {
  // Strip the quotes or comma that remain on a front matter line that failed to parse.
  const written = text.replace(/^[^\p{L}\d]+|[^\p{L}\d]{1,20}$/gu, "");
  if (!written) return undefined;
  const moment = readMoment(written);
  if (moment) return Date.parse(moment.time) - (hasOffset(written) ? 0 : offset);
  const parts = partsOf(
    written.replace(TIME_OF_DAY, "").replace(/^(2\d{3}|9999)([01]\d)([0-3]\d)/, "$1-$2-$3 "),
  );
  const year = parts.find((part) => /^\d{4,5}$/.test(part));
  if (year === undefined) return undefined;
  const numbers = parts.filter((part) => /^\d\d?$/.test(part)).map(Number);
  if (parts[0] !== year) numbers.sort((a, b) => a - b);
  const [month = 1, day = 1] = [...parts.map(monthNamed).filter(Boolean), ...numbers];
  return Date.UTC(Number(year), month - 1, day) - offset;
}

/** How far a zone such as "Asia/Seoul" is ahead of UTC, in milliseconds. */
export function offsetOf(timeZone: string, at: Date): number | undefined {
  try {
    const clock = at.toLocaleString("sv", { timeZone }).replace(" ", "T");
    return Math.round((Date.parse(`${clock}Z`) - at.getTime()) / 60_000) * 60_000;
  } catch {
    return undefined;
  }
}

export function isKnownDate(written: string): boolean {
  return ONGOING.test(written) || readDate(written) !== undefined;
}

export function hasDay(written: string): boolean {
  return readDate(written)?.hasDay ?? false;
}

/** A month count later than any real date, which stands for "present". */
const NOW = 30_000;

export function monthCountOf(written: string | undefined): number {
  if (written === undefined) return 0;
  if (ONGOING.test(written)) return NOW;
  const { year = /\b(19|20)\d\d\b/.exec(written)?.[0] ?? 0, month = 0 } = readDate(written) ?? {};
  return Number(year) * 12 + month;
}

/** A sort key: larger for a later end, then for a later start. 0 with no dates. */
export function recencyOf({ startDate, endDate }: Period): number {
  const end = startDate !== undefined && endDate === undefined ? NOW : monthCountOf(endDate);
  return end * NOW + monthCountOf(startDate);
}

export function formatDate(written: string | undefined, words: Words): string | undefined {
  if (written === undefined) return undefined;
  if (ONGOING.test(written)) return words.ongoing;
  const { year = written, month } = readDate(written) ?? {};
  const name = month && words.months[month - 1];
  return name ? fill(words.monthAndYear, { month: name, year }) : year;
}

export function formatPeriod({ startDate, endDate }: Period, words: Words): string | undefined {
  const start = formatDate(startDate, words);
  const end = formatDate(endDate, words);
  if (start === undefined || start === end) return end;
  const areYears = /^\d{8}$/.test(`${start}${end}`);
  return [start, end ?? words.ongoing].join(areYears ? "-" : " - ");
}
