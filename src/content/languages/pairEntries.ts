// Matches the entries of a translated list with those of the original.

import { isGroup, isHiddenEntry, type SourceValue } from "../schema/source";
import { monthCountOf } from "../text/dates";

const NAME_KEYS = [
  "slug",
  "name",
  "title",
  "institution",
  "organization",
  "network",
  "from",
  "only",
  "hiddenBy",
];
const LINK_KEYS = ["url", "github", "demo", "file"];
const DATE_KEYS = ["startDate", "date", "releaseDate"];
/** Past this many comparisons, entries are matched by position only. */
const MAX_COMPARISONS = 40_000;

function bothAt(keys: string[], a: SourceValue, b: SourceValue): [string, string][] {
  return keys.flatMap((key): [string, string][] => {
    const [one, other] = [a, b].map((entry) => (isGroup(entry) ? entry[key] : undefined));
    return typeof one === "string" && typeof other === "string" ? [[one, other]] : [];
  });
}

const yearOf = (date: string) => /(19|20)\d\d/.exec(date)?.[0];

const differInYear = (a: SourceValue, b: SourceValue) =>
  bothAt(DATE_KEYS, a, b).some(([one, other]) => yearOf(one) !== yearOf(other));

function similarityOf(a: SourceValue, b: SourceValue): number {
  if (differInYear(a, b)) return 0;
  const texts = bothAt([...NAME_KEYS, ...LINK_KEYS], a, b).filter(([one, other]) => one === other);
  const dates = bothAt(DATE_KEYS, a, b).filter(
    ([one, other]) => monthCountOf(one) === monthCountOf(other),
  );
  return texts.length + dates.length;
}

export interface Pairing {
  pairs: Map<number, number>;
  /** The pairs that were matched by position only, and so depend on the lists' order. */
  byIndex: Map<number, number>;
  /** Whether equally many entries and translations were left to match by position. */
  isEven: boolean;
}

/** Matches entries by a shared name, URL or date, and the rest by position. */
export function pairEntries(entries: SourceValue[], translated: SourceValue[]): Pairing {
  const compared = entries.length * translated.length <= MAX_COMPARISONS ? entries : [];
  const candidates = compared
    .flatMap((entry, at) =>
      translated.map((own, to) => ({ at, to, similarity: similarityOf(entry, own) })),
    )
    .filter(({ similarity }) => similarity > 0)
    .sort((a, b) => b.similarity - a.similarity || Math.abs(a.at - a.to) - Math.abs(b.at - b.to));
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  for (const { at, to } of candidates) {
    if (pairs.has(at) || taken.has(to)) continue;
    pairs.set(at, to);
    taken.add(to);
  }

  const open = [...entries.keys()].filter((at) => !pairs.has(at));
  const left = [...translated.keys()].filter((to) => !taken.has(to));
  const byIndex = new Map<number, number>();
  for (const [rank, to] of left.entries()) {
    const at = open[rank];
    if (at === undefined || differInYear(entries[at], translated[to])) continue;
    pairs.set(at, to);
    const own = translated[to];
    if (entries[at] && isGroup(own) && Object.values(own).some(Boolean)) byIndex.set(at, to);
  }
  const isEven = open.length === left.length;
  return { pairs, byIndex: isEven && open.length === 1 ? new Map() : byIndex, isEven };
}

/** Pairs each hidden entry that has no certain match with visible entries that may translate it. */
export function possibleTranslationsOfHidden(
  { pairs, byIndex }: Pairing,
  [entries, translated]: [SourceValue[], SourceValue[]],
): [at: number, to: number][] {
  const entryOf = new Map([...pairs].map(([at, to]) => [to, at]));
  const isUnsettled = (at: number) =>
    isHiddenEntry(entries[at]) &&
    (!pairs.has(at) || (byIndex.has(at) && !isHiddenEntry(translated[byIndex.get(at) ?? -1])));
  const unsettled = [...entries.keys()].filter(isUnsettled);
  return translated.flatMap((own, to): [number, number][] => {
    if (!isGroup(own) || isHiddenEntry(own) || !Object.values(own).some(Boolean)) return [];
    const paired = entries[entryOf.get(to) ?? -1];
    const mayBeOf = (at: number) =>
      pairs.has(at)
        ? pairs.get(at) === to
        : !isHiddenEntry(paired) && similarityOf(entries[at], own) >= similarityOf(paired, own);
    const at = unsettled.find(mayBeOf);
    return at === undefined ? [] : [[at, to]];
  });
}
