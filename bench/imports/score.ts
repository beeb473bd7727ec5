// Compares an imported resume with its right answer, field by field.
import { periodOf } from "../../src/importers/periods";

type Entry = Record<string, unknown>;
export type Answer = { basics?: Entry } & Partial<
  Record<"work" | "education" | "projects" | "skills", Entry[]>
>;

export interface Mark {
  field: string;
  isRight: boolean;
  expected?: string;
  found?: string;
}

/** Case, spacing and punctuation do not count. Nor does the "in" of "BS in Physics". */
const keyOf = (value: unknown) =>
  String(value ?? "")
    .replace(/\]\([^)]*\)/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/^https?:\/\/|www\.|\?.*=.*|\bin\b|[^\p{L}\d+#]/gu, "");
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A peer gives a date as it was printed, and is credited with what that means. */
function datesOf({ date, ...entry }: Entry): string[] {
  const { startDate, endDate } = date ? periodOf(String(date)) : entry;
  const end = startDate && !endDate ? "present" : endDate;
  // A season is kept as written, and its answer is the year.
  return [startDate, end].map((one) =>
    String(one ?? "").replace(/^(spring|summer|fall|autumn|winter).* /i, ""),
  );
}

function fieldsOf(section: string, entry: Entry): Record<string, unknown> {
  const [startDate, endDate] = datesOf(entry);
  if (section === "projects") return { name: entry.name };
  if (section === "work") return { name: entry.name, position: entry.position, startDate, endDate };
  const degree = [entry.studyType, entry.area].filter(Boolean).join(" ");
  return { institution: entry.institution, degree, startDate, endDate };
}

/** Each expected entry takes the found one that is most like it. */
function markEntries(section: string, expected: Entry[], found: Entry[]): Mark[] {
  const likeness = (a: Entry, b: Entry) =>
    Object.entries(fieldsOf(section, a))
      .map(([key, value]) => [keyOf(value), keyOf(fieldsOf(section, b)[key])] as const)
      .reduce(
        (sum, [x, y]) =>
          sum + (!x || !y ? 0 : x === y ? 2 : Number(x.includes(y) || y.includes(x))),
        0,
      );
  const pairs = expected.flatMap((a) => found.map((b) => ({ a, b, score: likeness(a, b) })));
  const matches = new Map<Entry, Entry>();
  for (const { a, b, score } of pairs.sort((x, y) => y.score - x.score)) {
    if (score > 0 && !matches.has(a) && ![...matches.values()].includes(b)) matches.set(a, b);
  }
  const marks = expected.flatMap((entry) => {
    const match = matches.get(entry) ?? {};
    const given = fieldsOf(section, match);
    const text = keyOf([match.summary, ...listOf(match.highlights)].map(keyOf).join());
    return [
      ...Object.entries(fieldsOf(section, entry)).flatMap(([key, value]) =>
        value || given[key] ? mark(`${section}.${key}`, value, given[key]) : [],
      ),
      ...listOf(entry.highlights).map((opening) => ({
        ...mark("bullet", opening),
        isRight: text.includes(keyOf(opening)),
      })),
    ];
  });
  // An entry that the source lacks is one error.
  const extra = found.filter((entry) => ![...matches.values()].includes(entry));
  return [
    ...marks,
    ...extra.map((entry) => ({
      field: `${section}.extra`,
      isRight: false,
      found: Object.values(fieldsOf(section, entry)).join(" | "),
    })),
  ];
}

function mark(field: string, expected: unknown, found?: unknown): Mark {
  const isRight = keyOf(expected) === keyOf(found);
  return { field, isRight, expected: String(expected ?? ""), found: String(found ?? "") };
}

export function marksOf(answer: Answer, resume: Answer): Mark[] {
  const [wanted = {}, basics = {}] = [answer.basics, resume.basics];
  const links = [basics, ...listOf(basics.profiles)].flatMap((one) => {
    const { url, network, username } = one as Entry;
    return (
      url ?? (username ? `${network}.com${network === "LinkedIn" ? "/in" : ""}/${username}` : [])
    );
  });
  const skillsOf = ({ skills = [] }: Answer) =>
    skills.flatMap(({ keywords, name }) => (listOf(keywords)[0] ? listOf(keywords) : [name]));
  const within = (field: string, all: unknown[]) => (value: unknown) =>
    mark(
      field,
      value,
      all.find((one) => keyOf(one) === keyOf(value)),
    );
  const spoken = listOf(Reflect.get(resume, "languages")).map((one) =>
    Object.values(one as Entry).join(" "),
  );
  return [
    ...["name", "email", "phone"].flatMap((key) =>
      wanted[key] || basics[key] ? mark(`basics.${key}`, wanted[key], basics[key]) : [],
    ),
    ...listOf(wanted.profiles)
      .map((one) => (one as Entry).url)
      .map(within("basics.link", links)),
    ...(["work", "education", "projects"] as const).flatMap((section) =>
      markEntries(section, answer[section] ?? [], resume[section] ?? []),
    ),
    ...skillsOf(answer).map(within("skill", [...skillsOf(resume), ...spoken])),
  ];
}
