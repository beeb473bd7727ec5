// Finds a date or a range of dates inside a line.
import type { Period } from "../../../content/text/dates";
import { memoizeText } from "../../../model/memoize";
import { periodBetween, periodOf } from "../../periods";

export interface FoundPeriod {
  start: number;
  end: number;
  isRange: boolean;
  period: Period;
}

const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`;
const ONE_SEASON = "(?:spring|summer|fall|autumn|winter|q[1-4])";
const SEASON = `${ONE_SEASON}(?:(?: & | and |, |/)${ONE_SEASON})*`;
const YEAR = String.raw`(?:19[5-9]\d|20[0-4]\d)`;
export const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const NUMBER = String.raw`(?:1[0-2]|0?[1-9])(?!\d)`;
const DATE = [
  `(?:${DAY} )?(?:${MONTH}|${SEASON})(?: ${DAY}(?=,? ))?[, /-]{0,2}${YEAR}`,
  // Spanish and Portuguese, which LinkedIn prints whatever the language of the text.
  String.raw`\p{L}{4,10} de ${YEAR}`,
  String.raw`${MONTH} ?['’‘] ?\d\d`,
  String.raw`${YEAR} ?년(?: ?${NUMBER} ?월(?: ?\d\d? ?일)?)?`,
  String.raw`${YEAR}(?:\. ?|[/-])${NUMBER}(?:[./-] ?[0-3]\d(?!\d|\.\d))?\.?`,
  String.raw`(?:[0-3]?\d[./-])?[0-3]?\d ?[./] ?${YEAR}|${NUMBER}-${YEAR}|(?:0\d|1[0-2]) ${YEAR}|${YEAR} (?:0\d|1[0-2])(?![\d ]\p{L}|\d)`,
  `${YEAR},? ${MONTH}(?![a-z]|,? ?${YEAR})`,
  String.raw`${YEAR} q[1-4](?:\p{Pd}q[1-4])?`,
  YEAR,
].join("|");
/** 06/21 and 21.06 are dates only in a range. */
const SHORT = String.raw`(?:(?:0[1-9]|1[0-2])/[0-4]\d|[12]\d\.(?:0[1-9]|1[0-2])(?:\.[0-3]\d)?)(?![\d/])`;
const NOW =
  "present|current(?:ly| time)?|now|ongoing|today|still working|(?:till|to) (?:date|now)|현재|재직 ?중|재학 ?중|진행 ?중";
const EXPECTED = String.raw`\(?(?:expected|anticipated|exp\.|est\.|graduated|graduating|grad\.|(?:class|batch|all) of)(?: graduation)?(?: date| in)?:?\)?`;
const DASH = String.raw`[\p{Pd}−~〜∼→\ufffd]{1,2}`;
const TO = ` {0,3}${DASH} {0,3}| (?:to|until|till) | (?=till (?:date|now)|present\\b)|(?<=^${YEAR}) \\| (?=${YEAR})`;
/** The end of "2019-23" or "2021.03 – 08". In "2019-03", it would be before the start. */
const SHORT_END = String.raw`(?:(?<=${YEAR} ?${DASH} ?)(?!(?<=20[1-4]\d-)0|(?<=20(?:1[2-9]|[2-4]\d)-)1[0-2])\d\d|(?<=${YEAR}[. ]\d\d ?${DASH} ?)${NUMBER})(?![\d.])`;
/** LinkedIn adds how long a job lasted. */
const LENGTH = String.raw`(?:less than a year|(?:\d+ ?(?:years?|yrs?|months?|mos?|m[eê]s(?:es)?|a[nñ]os?|년|개월) ?){1,2})`;

const PERIOD = new RegExp(
  String.raw`(?<![\p{L}\d/.#$]|\d,)(?:${EXPECTED} |(?<since>since ))?` +
    `(?:(?<from>${DATE}|${SHORT}(?=(?:${TO})(?:${SHORT}|${NOW}))|${MONTH}|${SEASON})(?:${TO})(?:${EXPECTED} )?(?<to>${DATE}|${SHORT}|${NOW}|(?<=${YEAR},? ${MONTH}(?:${TO}))${MONTH}|${SHORT_END})` +
    `|(?<only>${DATE})(?<open> ?${DASH}(?= ?(?:$|[)|])))?)` +
    String.raw`(?![\p{L}\d+%])(?: ${EXPECTED})?(?: ?(?:\((?:${LENGTH}|(?:\d\d? \p{L}+ ?){1,2})\)|· ${LENGTH}))?`,
  "giu",
);
const ONLY_LENGTH = new RegExp(`^\\(?${LENGTH}\\)?$`, "iu");
const KOREAN_LENGTH = /(?: 재직 ?중)? \(?(?:총 )?(?:\d\d?년 ?)?\d\d?개월\)?$/;
const ONLY_DATE = new RegExp(`^(?:${DATE}|${NOW})$`, "iu");
const ONLY_MONTH = new RegExp(`^${MONTH}$`, "iu");
const RANGE_START = new RegExp(`^(?:${DATE}|${MONTH}) ?${DASH} ?${MONTH}$`, "iu");
const OPEN_END = new RegExp(`(?:${DASH}|${MONTH})$`, "iu");

export const isLengthOfTime = (text: string) => ONLY_LENGTH.test(text);
/** Korean job sites add how long a job lasted to its name. */
export const withoutLength = (text: string) => text.replace(KOREAN_LENGTH, "");
export const isOneDate = (text: string) => ONLY_DATE.test(text);
/** Such as "August – December", whose year is yet to come. */
export const lacksOnlyYear = (text: string) => RANGE_START.test(text);
export const isOpenRange = (text: string) => OPEN_END.test(text);

/** In the form that `periodOf` reads. */
const tidy = (date: string) =>
  date
    .replace(/^(\d\d\/)(\d\d)$/, (_, month, year) => `${month}20${year}`)
    .replace(/^\d\d\.\d\d(\.\d\d)?$/, "20$&")
    .replace(/^([a-z]+)\.?,?[ /-]*(\d{4})$/i, "$1 $2")
    .replace(/^(\d{4}),? ([a-z]+)\.?$/i, "$2 $1")
    .replace(/^(\d\d) (\d{4})$/, "$1/$2")
    .replace(/^(\d{4}) (\d\d)$/, "$1-$2")
    .replace("‘", "'")
    .replace(/^([a-z]+)\.? ?['’] ?(\d\d)/i, "$1 '$2")
    .replace(/^(till|to|still|current) .*/i, "present");

/** Prefers a range to a single date, and else the last one. */
export const findPeriod = memoizeText((text): FoundPeriod | undefined => {
  const all = /\d\d/.test(text)
    ? [...text.matchAll(PERIOD)].filter(([match]) => /\d\d/.test(match))
    : [];
  const found = all.find(({ groups }) => groups?.from) ?? all.at(-1);
  if (!found) return undefined;
  const { since, from, to = "present", only = "", open } = found.groups ?? {};
  const isRange = Boolean(from ?? open ?? since);
  const first = tidy(from ?? only);
  // In "2020, May – July" and "2020.05 – 07", the year is that of both ends.
  const isMonth = ONLY_MONTH.test(to) || (/^\d\d?$/.test(to) && /^\d{4}\D/.test(first));
  const last = tidy(isMonth ? `${to.padStart(2, "0")} ${/\d{4}/.exec(first)}` : to);
  const period = periodOf(isRange ? `${first} – ${last}` : first);
  // With a season at one end, each end is kept as written.
  const ends =
    isRange &&
    !period.startDate &&
    /\d/.test(first) &&
    periodBetween(first, last.replace(/^\d\d$/, "20$&"));
  return {
    start: found.index,
    end: found.index + found[0].length,
    isRange,
    period: ends || period,
  };
});
