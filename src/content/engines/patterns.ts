// Patterns in engine configuration: file globs and permalink templates.
import { posix } from "node:path";
import picomatch from "picomatch";
import { ancestorsOf, containsPath } from "../folder/listing";

export const pathBelow = (folder: string, name: string) =>
  containsPath(folder, name) ? posix.relative(folder, name) : undefined;

/** Returns a function that finds the glob matching a file in `folder`, or one of its parents. */
export function globFinder(
  folder: string,
  globs: string[],
  options: picomatch.PicomatchOptions = {},
) {
  const matchers = globs.flatMap((glob) => {
    const plain = glob.replace(/^\.?\/|\/$/g, "");
    return plain
      ? [{ glob, test: picomatch(plain, { dot: true, nonegate: true, ...options }) }]
      : [];
  });
  return (name: string) => {
    const path = pathBelow(folder, name);
    const paths = path ? [path, ...ancestorsOf(path).slice(0, -1)] : [];
    return matchers.find(({ test }) => paths.some((one) => test(one)))?.glob;
  };
}

export type Placeholders = Record<string, string | undefined>;

/** `time` has the form "2024-06-30T09:05:00". */
export function datePlaceholders(time: string | undefined): Placeholders {
  if (!time) return {};
  const [year = "", month, day, hour, minute, second] = time.split(/\D/);
  const date = new Date(time.slice(0, 10));
  const dayOfYear = String((date.getTime() - Date.UTC(Number(year), 0, 0)) / 86_400_000);
  return {
    ...{ year, month, day, hour, minute, second },
    short_year: year.slice(2),
    i_month: String(Number(month)),
    i_day: String(Number(day)),
    y_day: dayOfYear.padStart(3, "0"),
    yearday: dayOfYear,
    monthname: date.toLocaleString("en", { month: "long", timeZone: "UTC" }),
  };
}

/** Expands a template such as `/:year/:title/`. Returns [] if a placeholder has no value. */
export function fillPattern(pattern: string, values: Placeholders): string[] {
  const names = Object.keys(values).sort((a, b) => b.length - a.length);
  let isComplete = true;
  const path = pattern.replace(/:([a-z]\w*)/gi, (_, written: string) => {
    // As in ":year_:month", a name may be followed by an underscore.
    const name = names.find((one) => written === one || written.startsWith(`${one}_`)) ?? written;
    isComplete &&= names.includes(name) && values[name] !== undefined;
    return `${values[name]}${written.slice(name.length)}`;
  });
  return isComplete ? [posix.join("/", path)] : [];
}
