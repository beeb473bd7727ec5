import { isKnownDate, readDate } from "../content/text/dates";

const LANGUAGES = ["de", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "pl", "tr", "id", "ru"];
const ALSO_ONGOING =
  /^(aujourd['’]hui|en cours|actuel(lement)?|atual(mente)?|actualmente|heden|oggi|in corso|jetzt|obecnie|till (date|now)|in progress)$/i;
/** "Oct '20", and "Oct-20", which is how a spreadsheet saves "Oct 2020". */
const SHORT_YEAR = /^(\p{L}+)\.?(?:-| ?['’])(\d\d)$/u;

let monthNames: Map<string, number> | undefined;

function monthNamed(name: string): number | undefined {
  monthNames ??= new Map(
    LANGUAGES.flatMap((language) =>
      (["long", "short"] as const).flatMap((month) => {
        const names = new Intl.DateTimeFormat(language, { month, timeZone: "UTC" });
        return Array.from({ length: 12 }, (_, index): [string, number] => [
          names.format(Date.UTC(2000, index)).toLowerCase().replace(".", ""),
          index + 1,
        ]);
      }),
    ),
  );
  return monthNames.get(name.toLowerCase());
}

export function isOngoing(written: string): boolean {
  return ALSO_ONGOING.test(written) || (isKnownDate(written) && !readDate(written));
}

/** Normalizes a date to "2020-10" or "2016". Undefined if it is ambiguous. */
export function toMonth(written: string): string | undefined {
  const full = written.replace(
    SHORT_YEAR,
    (_, name, year) => `${name} ${Number(year) < 50 ? 20 : 19}${year}`,
  );
  const [, name, year] = /^(\p{L}+)\.? (?:de )?(\d{4})$/u.exec(full) ?? [];
  const named = name && !readDate(full) && monthNamed(name);
  const date = readDate(named ? `${year}-${named}` : full);
  return date?.month ? `${date.year}-${String(date.month).padStart(2, "0")}` : date?.year;
}
