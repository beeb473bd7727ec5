// Reads jobs and schools: the entries that have an organization, and a role or a degree there.
import type { CvItem } from "../../items";
import { textOf, wordCount } from "../lines";
import { isCampusOf, isPlace } from "../text/places";
import { DEGREE, isList, isNameLike, SCHOOL } from "../text/vocabulary";
import { commonFields, headOf, partsOfEntry, richLinesOf, withWholeNames } from "./commonFields";
import { JOB_RULES, type Pair, type PairRules, pairOf, SCHOOL_RULES } from "./pairs";
import type { Part } from "./parts";
import { isDated, type Row, rowOf } from "./rows";
import type { RawEntry } from "./splitEntries";

const INDENT = 8;
const MAIN_DEGREE = /^(bachelor|master|[bm]\. ?(sc?|a|eng|tech)\b)/i;
const BARE_DEGREE =
  /^(\S+|[\w.]+ \(\S+|(?=.*학[과부])\S+ \S+|(bachelor|master)\S* of (science|arts|technology|engineering)( \(.+\))?)$/i;
const SUBJECT =
  /^(?!and |.*department).*\b(sciences?|engineering|mathematics|informatics|technology)$/i;

const isRoleAhead = ({ parts, role, organization }: Pair) =>
  role !== undefined && (!organization || parts.indexOf(role) < parts.indexOf(organization));

/** A degree, or its school, may be one of the entry's first bullets. */
function withBulletInHead(entry: RawEntry): RawEntry {
  const { length } = headOf(entry);
  const head = entry.rows
    .slice(0, length)
    .map(({ line }) => textOf(line))
    .join(" ");
  const found = entry.rows.slice(length, length + 3).find(({ line }) => {
    const [opening = ""] = textOf(line).split(/[,:]/);
    const isDegree =
      !DEGREE.test(head) &&
      DEGREE.test(opening.split(" ")[0] ?? "") &&
      !/^(minor|major|graduate|exchange)/i.test(opening);
    return (
      line.marker &&
      wordCount(opening) < 16 &&
      (isDegree || (!SCHOOL.test(head) && SCHOOL.test(opening)))
    );
  });
  if (!found) return entry;
  const row = { ...rowOf({ ...found.line, marker: undefined }), isProse: false };
  return { ...entry, rows: entry.rows.filter((one) => one !== found).toSpliced(length, 0, row) };
}

const isDegreeRow = ({ line }: Row) => !line.marker && MAIN_DEGREE.test(textOf(line));
const namesSchool = (rows: Row[]) => rows.some(({ line }) => SCHOOL.test(textOf(line)));

/** Each degree is an entry. One with no school and no dates is from the school above. */
function withOneDegree(entry: RawEntry): RawEntry[] {
  const { rows } = entry;
  const [first, second] = rows.flatMap((row, at) => (isDegreeRow(row) ? at : []));
  if (second && namesSchool(rows.slice(0, second))) {
    const rest = withOneDegree({ rows: rows.slice(second), isContinued: false });
    return [{ ...entry, rows: rows.slice(0, second) }, ...rest];
  }
  const isBare = first === 0 && !rows.some(isDated) && !namesSchool(rows);
  return [isBare ? { ...entry, isContinued: true } : entry];
}

/** Splits a part at a comma, and makes a place of what follows it. */
function withPlaceSplit(pair: Pair, part: Part | undefined, comma: number): Pair {
  if (!part || comma < 0) return pair;
  const organization: Part = { ...part, kind: "name", text: part.text.slice(0, comma) };
  const place: Part = {
    ...part,
    kind: "place",
    link: undefined,
    text: part.text.slice(comma + 1).trim(),
  };
  return {
    ...pair,
    organization,
    parts: pair.parts.flatMap((one) => (one === part ? [organization, place] : one)),
  };
}

function withOwnName(pair: Pair, rules: PairRules): Pair {
  const { organization, parts } = pair;
  if (!organization) {
    // In "Acme, India", the town is all that there is to name the employer.
    const place = parts.find(({ kind }) => kind === "place");
    return { ...withPlaceSplit(pair, place, place?.text.indexOf(",") ?? -1), isCertain: false };
  }
  // After a school's name, a comma leads to its town.
  const [name = "", ...rest] = organization.text.split(",");
  const isCampus = rest.length === 1 && isCampusOf(name, rest.join().trim());
  const isTown =
    rules === SCHOOL_RULES &&
    SCHOOL.test(name) &&
    !SCHOOL.test(rest.join()) &&
    !DEGREE.test(rest.join()) &&
    !/\(/.test(name.replace(/\(.*\)/, ""));
  return rest[0] && isTown && !isCampus ? withPlaceSplit(pair, organization, name.length) : pair;
}

function degreeOf({ role, organization, parts }: Pair) {
  const [, degree, area] = /^(.+?) in (.+)$/.exec(role?.text ?? "") ?? [];
  if (degree || !role || !BARE_DEGREE.test(role.text) || /\d/.test(role.text))
    return { subtitle: degree ?? role?.text, area };
  // A bare "BS" has its subject beside it, beside the school, or on a line of its own.
  const subject = parts.find(
    (one) =>
      one.kind === "name" &&
      one !== role &&
      one !== organization &&
      !one.isAside &&
      (one.row === role.row ||
        one.row === organization?.row ||
        (!one.row.cells[1] && SUBJECT.test(one.text))) &&
      isNameLike(one.text) &&
      !isList(one.text) &&
      !/\d|^[A-Z]{2,5}$/.test(one.text) &&
      !SCHOOL.test(one.text) &&
      !/\bboard\b/i.test(one.text) &&
      !isPlace(one.text),
  );
  return { subtitle: role.text, area: subject?.text, subject };
}

function guessOf(
  { title, subtitle }: CvItem,
  { isCertain }: Pair,
  isSchool: boolean,
): string | undefined {
  const [role, organization] = isSchool ? ["degree", "school"] : ["title", "employer"];
  if (!title || (!subtitle && !isSchool))
    return `that this names no ${title ? role : organization}`;
  return isCertain ? undefined : `which is the ${organization}, and which the ${role}`;
}

/** True if most entries that can tell have their role first, and undefined if none can. */
function orderOf(heads: Part[][], rules: PairRules): boolean | undefined {
  const pairs = heads.map((parts) => pairOf(parts, rules));
  const votes = pairs.filter(
    ({ isCertain, role, organization }) => isCertain && role && organization,
  );
  return votes[0] && votes.filter(isRoleAhead).length > votes.length / 2;
}

export function pairedItems(given: RawEntry[], isSchool: boolean): CvItem[] {
  const rules = isSchool ? SCHOOL_RULES : JOB_RULES;
  const areTwo = (one: string, other: string) =>
    isPlace(other) ||
    /:/.test(other) ||
    (rules.leaningOf(other) !== 0 &&
      (rules.leaningOf(one) * rules.leaningOf(other) <= 0 || rules.leaningOf(other) > 1)) ||
    (!isSchool && rules.leaningOf(one) > 0);
  const single = isSchool ? given.flatMap(withOneDegree).map(withBulletInHead) : given;
  const entries = single.map((entry) => withWholeNames(entry, areTwo));
  const heads = entries.map(partsOfEntry);
  const isRoleFirst = orderOf(heads, rules);

  const items: CvItem[] = [];
  /** `isHeading`: it names only an organization, which its roles follow. */
  let above: { item: CvItem; isHeading: boolean; lends: boolean; left: number } | undefined;
  for (const [index, entry] of entries.entries()) {
    const dateAt = entry.rows.findIndex(isDated);
    const mayInherit =
      above?.item.title !== undefined && (above.isHeading || (entry.isContinued && above.lends));
    const head = (heads[index] ?? []).filter(
      ({ kind, row }) =>
        !(mayInherit && entry.isContinued) ||
        kind !== "name" ||
        entry.rows.indexOf(row) <= Math.max(0, dateAt),
    );
    const lent = pairOf(head, rules, isRoleFirst, mayInherit);
    const hasOwn =
      lent.organization && !(entry.isContinued && rules.leaningOf(lent.organization.text) >= 0);
    const inherits =
      mayInherit &&
      lent.role &&
      !hasOwn &&
      (entry.isContinued || rules.leaningOf(lent.role.text) > 0);
    const pair = inherits
      ? { ...lent, organization: undefined, isCertain: true }
      : withOwnName(pairOf(heads[index] ?? [], rules, isRoleFirst), rules);
    const { organization, role, parts } = pair;
    const { subject, ...what } = isSchool
      ? degreeOf(pair)
      : { subtitle: role?.text, subject: undefined };
    const item: CvItem = {
      ...commonFields(entry, parts, [organization, role, subject], {
        hasScore: isSchool,
        hasPlace: true,
      }),
      ...{ ...what, title: inherits ? above?.item.title : organization?.text },
    };
    item.guess = guessOf(item, pair, isSchool);

    // A line with no dates and no role is a subheading of the job above.
    const isSubheading =
      !isSchool &&
      dateAt < 0 &&
      !(role && rules.leaningOf(role.text) > 0) &&
      !entries[index + 1]?.isContinued;
    // So is an indented line with dates, under a job that has its role: a project there.
    const isProject =
      !isSchool &&
      inherits &&
      !above?.isHeading &&
      (role?.row.left ?? 0) > (above?.left ?? 0) + INDENT;
    if (above && (isSubheading || isProject) && (above.item.startDate ?? above.item.endDate)) {
      above.item.text?.push(...richLinesOf(entry.rows.map(({ line }) => line)));
      continue;
    }
    if (inherits && above?.isHeading) {
      items.pop();
      item.location ??= above.item.location;
      if (dateAt < 0) [item.startDate, item.endDate] = [above.item.startDate, above.item.endDate];
      item.text = [...(above.item.text ?? []), ...(item.text ?? [])];
    }
    items.push(item);
    above = {
      left: role?.row.line.left ?? 0,
      item,
      lends: Boolean(inherits) || !isRoleAhead(pair),
      // A sentence may say what the organization does.
      isHeading: !role && !entry.rows.some(({ line }) => line.marker),
    };
  }
  return items;
}
