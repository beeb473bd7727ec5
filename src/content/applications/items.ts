// Names the entries and highlights of a resume, for an application's `omit` and `include`.
import { distance } from "fastest-levenshtein";
import { groupBy } from "../../model/pages/paging";
import type { DocumentContent } from "../resume/resumeDocument";
import { normalizeKey } from "../schema/jsonSchema";

export interface ResumeItem {
  /** Its key in the resume, or a custom section's title. */
  section: string;
  isBullet: boolean;
  label: string;
  /** What refers to it, shortest first. The first language's come before a translation's own. */
  names: string[];
  value: unknown;
  list: unknown[];
}

type Entry = Record<string, unknown>;

const SECTIONS = [
  ...["work", "education", "projects", "skills", "languages", "interests", "certificates"],
  ...["awards", "volunteer", "publications", "references"],
];
const TITLE_KEYS = ["name", "organization", "institution", "title", "language"];
const DETAIL_KEYS = ["position", "studyType", "subtitle", "area", "startDate", "date"];
/** A name still finds its text after this share of it has changed, as when a typo is fixed. */
const MAX_CHANGE = 0.2;

const listAt = (entry: Entry | undefined, key: string): unknown[] =>
  Array.isArray(entry?.[key]) ? entry[key] : [];

const textsAt = (entry: Entry, keys: string[]) =>
  keys.flatMap((key) => (typeof entry[key] === "string" ? entry[key] : []));

type KeyedName = [lastKey: string, name: string];

/** "Acme", then "Acme, Intern", and so on, for two entries that start alike. */
function keyedNames(entry: Entry): KeyedName[] {
  const filled = (keys: string[]) => keys.filter((key) => typeof entry[key] === "string");
  const keys = [...filled(TITLE_KEYS).slice(0, 1), ...filled(DETAIL_KEYS)];
  return keys.map((key, index) => [key, textsAt(entry, keys.slice(0, index + 1)).join(", ")]);
}

function keyedBulletNames(bullet: unknown, entry: Entry): KeyedName[] {
  const [written] = typeof bullet === "string" ? [bullet] : textsAt(Object(bullet), ["text"]);
  const text = written?.replace(/\s+/g, " ");
  if (!text) return [];
  return [
    ["", text],
    ...keyedNames(entry).map(([key, name]): KeyedName => [key, `${name}: ${text}`]),
  ];
}

const entryNames = (entry: Entry) => keyedNames(entry).map(([, name]) => name);
const bulletNames = (bullet: unknown, entry: Entry) =>
  keyedBulletNames(bullet, entry).map(([, name]) => name);

/** Every name of an entry and of its highlights, under keys that outlast a rewording. */
export const namesIn = (entry: Entry) =>
  new Map([
    ...keyedNames(entry),
    ...listAt(entry, "highlights").flatMap((bullet, index) =>
      keyedBulletNames(bullet, entry).map(([key, name]): KeyedName => [`${index} ${key}`, name]),
    ),
  ]);

/** A translated list stands for the original item by item, unless their lengths differ. */
const counterpart = (list: unknown[], originals: unknown[], index: number) =>
  list.length === originals.length ? originals[index] : undefined;

function bulletsOf(section: string, entry: Entry, original: Entry): ResumeItem[] {
  const list = listAt(entry, "highlights");
  return list.map((value, index) => {
    const own = bulletNames(value, entry);
    const first = bulletNames(counterpart(list, listAt(original, "highlights"), index), original);
    return { section, isBullet: true, label: own[0] ?? "", names: [...first, ...own], value, list };
  });
}

function entriesOf(section: string, list: unknown[], originals: unknown[]): ResumeItem[] {
  return list.flatMap((value, index) => {
    const [entry, original]: [Entry, Entry] = [
      Object(value),
      Object(counterpart(list, originals, index)),
    ];
    const own = entryNames(entry);
    const names = [...entryNames(original), ...own];
    const label = (textsAt(entry, DETAIL_KEYS.slice(0, 3))[0] && own[1]) || (own[0] ?? "");
    return [
      { section, isBullet: false, label, names, value, list },
      ...bulletsOf(section, entry, original),
    ];
  });
}

/** Every entry, each followed by its highlights. `first` is the same resume in the first language. */
export function itemsOf(own: DocumentContent, first: DocumentContent): ResumeItem[] {
  const listIn = ({ resume, projects }: DocumentContent, key: string) =>
    key === "projects" ? projects.map(({ written }) => written) : listAt({ ...resume }, key);
  const custom = own.resume.customSections.flatMap((section, index) => {
    const [title, original] = [section.title ?? "", { ...first.resume.customSections[index] }];
    return [
      ...bulletsOf(title, { ...section }, original),
      ...entriesOf(title, section.entries, listAt(original, "entries")),
    ];
  });
  const standard = SECTIONS.flatMap((key) => entriesOf(key, listIn(own, key), listIn(first, key)));
  return [...standard, ...custom].filter(({ names }) => names[0]);
}

const byName = (items: ResumeItem[]) =>
  groupBy(items, ({ names }) => [...new Set(names.map(normalizeKey))]);

/** Returns a function that gives the shortest name that refers to one item alone. */
export function namerOf(items: ResumeItem[]) {
  const known = byName(items);
  return ({ names }: ResumeItem) =>
    names.find((name) => known.get(normalizeKey(name))?.length === 1) ?? names[0] ?? "";
}

/** Maps each item that `written` refers to, to the names that do. */
export function matchItems(
  written: string[],
  items: ResumeItem[],
  onInexact: (index: number, name: string, taken?: ResumeItem) => void,
): Map<ResumeItem, string[]> {
  const known = byName(items);
  const matches = new Map<ResumeItem, string[]>();
  for (const [index, name] of written.entries()) {
    const key = normalizeKey(name);
    const isNear = (other: string) =>
      Math.abs(other.length - key.length) <= key.length * MAX_CHANGE &&
      distance(key, other) <= key.length * MAX_CHANGE;
    const near = known.has(key)
      ? []
      : [...known].flatMap(([other, all]) => (isNear(other) ? all : []));
    // A near match counts only if it is the only one.
    const found = known.get(key) ?? (new Set(near).size === 1 ? near.slice(0, 1) : []);
    if (!known.has(key)) onInexact(index, name, found[0]);
    for (const item of found) matches.set(item, [...(matches.get(item) ?? []), name]);
  }
  return matches;
}
