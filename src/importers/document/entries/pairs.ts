// Tells the employer from the title, or the school from the degree, whichever comes first.
import { DEGREE, EMPLOYER, isList, isNameLike, isSentence, ROLE, SCHOOL } from "../text/vocabulary";
import { type Part, partsOfText } from "./parts";

export interface Pair {
  organization?: Part;
  role?: Part;
  /** Every part, after any that was split. */
  parts: Part[];
  /** False if only their order told the two apart. */
  isCertain: boolean;
}

export interface PairRules {
  /** Above zero for a role or a degree, and below for an organization. */
  leaningOf(text: string): number;
  /** Whether a part holds both, even if the head has other parts. */
  hasBoth(text: string, tier: number): boolean;
}

/** In "Intern at the Vision Lab, Graphics", the words before the first break decide. */
const opening = (text: string) =>
  text.replace(/ (at|@|for) .*| ?[(,–—] ?.*| - .*| I{1,3}$| \d$/, "");
const lastWord = (text: string) => opening(text).split(" ").at(-1) ?? "";
const points = (isSo: boolean, value: number) => (isSo ? value : 0);

export const JOB_RULES: PairRules = {
  leaningOf: (text) =>
    points(ROLE.test(text), 2) +
    points(ROLE.test(lastWord(text)), 1.5) -
    points(
      [EMPLOYER, SCHOOL].some((words) => words.test(opening(text))),
      2.5,
    ) -
    points(EMPLOYER.test(lastWord(text)), 0.5),
  hasBoth: (text, tier) => tier === 0 && ROLE.test(opening(text)),
};

export const SCHOOL_RULES: PairRules = {
  leaningOf: (text) =>
    points(DEGREE.test(text), 2) +
    points(DEGREE.test(text.split(" ")[0] ?? ""), 1) -
    points(SCHOOL.test(text.replace(/^high ?school( diploma\b|$)/i, "")), 2.5) +
    points(/^(?!.*department).*(science|engineering|studies|mathematics)/i.test(text), 0.25),
  hasBoth: (text, tier) =>
    tier < 3 ? SCHOOL.test(text) && DEGREE.test(text) : /학교\S* \S+(과|학부|전공)( |$)/.test(text),
};

/** From the surest to the least sure. Each is tried only if those before it leave one name. */
const SEPARATORS = [
  / (?:at|@|from) | @(?=\S)|(?<=founder|owner|ceo|cto) of /gi,
  / ?[–—] ?| - |(?<=\p{L})- |: /gu,
  /, ?(?!(?:inc|llc|ltd|co)\b)/gi,
  / ?\/ ?| ?\((?=[^()]*\)$)|(?<=[가-힣)]) | (?=[가-힣])/g,
];

/** Splits where the two halves differ the most, and one of them is a role. */
function splitInTwo(part: Part, tier: number, { leaningOf }: PairRules): Part[] | undefined {
  const { text } = part;
  const cuts = [...text.matchAll(SEPARATORS[tier] as RegExp)].flatMap(({ 0: mark, index }) => {
    const [before, rest] = [text.slice(0, index), text.slice(index + mark.length)];
    const after = mark.includes("(") ? rest.slice(0, -1) : rest;
    const [first, second] = [leaningOf(before), leaningOf(after)];
    const isName = tier === 0 ? first <= 0 : first * second > 0 && tier === 3;
    return isName || first === second || !/\p{L}/u.test(before) || /\([^)]*$/.test(before)
      ? []
      : { before, after, contrast: first - second };
  });
  // Of equal cuts, the one that leaves the organization shortest.
  const [best] = cuts.toSorted(
    (a, b) =>
      Math.abs(b.contrast) - Math.abs(a.contrast) ||
      points(a.contrast > 0, b.before.length - a.before.length),
  );
  return best && [best.before, best.after].flatMap((half) => partsOfText(half, part));
}

function namesIn(parts: Part[], rules: PairRules): Part[] {
  const isTools = (text: string) =>
    rules === JOB_RULES && isList(text) && rules.leaningOf(text) === 0;
  const isDegree = (text: string) => rules === SCHOOL_RULES && text.search(DEGREE) === 0;
  const isBesideFirst = ({ row, text }: Part) =>
    row === parts[0]?.row && !isSentence(text) && /^[^:]*\p{L}[^:]*$/u.test(text);
  return parts.filter(
    (one) =>
      one.kind === "name" &&
      (isDegree(one.text) || isNameLike(one.text) || isBesideFirst(one)) &&
      !isTools(one.text),
  );
}

function withEnoughNames(given: Part[], rules: PairRules, wanted: number): Part[] {
  let parts = given;
  for (const tier of SEPARATORS.keys()) {
    // What was taken for a town may be the organization, which is likelier than the last tier.
    if (
      tier === 3 &&
      parts.some(({ kind, text, isAside }) => kind === "place" && !isAside && text.includes(","))
    )
      break;
    // A word at the right margin that says nothing is more likely a town.
    const names = namesIn(parts, rules).filter(
      (one) => !one.isAside || rules.leaningOf(one.text) !== 0,
    );
    const hasOrganization = (beside: Part) =>
      names.some(
        (one) => one !== beside && one.row !== beside.row && rules.leaningOf(one.text) < 0,
      ) ||
      (rules === JOB_RULES && names.indexOf(beside) > 0);
    for (const part of parts.filter(({ kind }) => kind === "name")) {
      const isNeeded =
        names.length < wanted || (rules.hasBoth(part.text, tier) && !hasOrganization(part));
      const halves = isNeeded && splitInTwo(part, tier, rules);
      if (!halves) continue;
      parts = parts.flatMap((one) => (one === part ? halves : one));
      break;
    }
  }
  return parts;
}

/**
 * `isRoleFirst` is the order of the section's other entries. `mayInherit` says that the entry above
 * can lend its organization.
 */
export function pairOf(
  given: Part[],
  rules: PairRules,
  isRoleFirst?: boolean,
  mayInherit = false,
): Pair {
  const parts = withEnoughNames(given, rules, mayInherit ? 1 : 2);
  const names = namesIn(parts, rules);
  const leaningOf = (part: Part | undefined) => (part ? rules.leaningOf(part.text) : 0);
  const best = (all: Part[], scoreOf: (part: Part, at: number) => number) =>
    all.map((part, at) => ({ part, score: scoreOf(part, at) })).sort((a, b) => b.score - a.score)[0]
      ?.part;
  // "PhD" in a column of its own may repeat the start of the whole degree.
  const isRepeated = (part: Part) => names.some(({ text }) => text.startsWith(`${part.text} `));
  const byWords = best(
    names.filter((part) => leaningOf(part) > 0 && !isRepeated(part)),
    (part) => leaningOf(part) - names.indexOf(part) * 0.8,
  );
  const rest = names.filter(
    (part) => part !== byWords && !(isRepeated(part) && leaningOf(part) > 0),
  );
  const perPlace = rules === SCHOOL_RULES ? 0.1 : 1.2;
  const named = best(
    rest,
    (part, at) => -Math.sign(leaningOf(part)) * 1.1 - points(!!part.isAside, 1.5) - at * perPlace,
  );

  const isPlain = byWords
    ? leaningOf(named) <= 0 || (isRoleFirst === undefined && leaningOf(named) < leaningOf(byWords))
    : leaningOf(named) < 0;
  // Beside a date, a word that says nothing is more likely a town than a role.
  const unsure = rest.filter(
    (part) =>
      part !== named &&
      !part.isAside &&
      !(
        part.row.period &&
        part.row.lead?.isItalic &&
        part.row.cells.length === 1 &&
        part.text.split(" ").length === 1
      ),
  );
  const role = byWords ?? unsure[0];
  if (isPlain)
    return { organization: named, role, parts, isCertain: byWords !== undefined || !role };
  const [first, second] = names.filter((part) => part === named || part === role);
  const isSwapped = second ? isRoleFirst : mayInherit;
  return {
    organization: isSwapped ? second : first,
    role: isSwapped ? first : second,
    parts,
    isCertain: false,
  };
}
