// Turns a section's lines into items: jobs, schools, projects or anything else.
import type { CvItem } from "../../items";
import type { Section } from "../sections";
import type { Topic } from "../text/headings";
import { DEGREE, isList, isNameLike } from "../text/vocabulary";
import { commonFields, partsOfEntry } from "./commonFields";
import { pairedItems } from "./pairedItems";
import { JOB_RULES } from "./pairs";
import { projectItem } from "./projectItem";
import { type RawEntry, splitEntries } from "./splitEntries";

const SURELY_JOBS = /work|employment|job|professional|intern|^experi|경력/i;

/** A name, and perhaps who gave or published it. */
function plainItem(entry: RawEntry): CvItem {
  const [first, ...rest] = partsOfEntry(entry);
  const title =
    first?.kind === "link" ? (rest.find(({ kind }) => kind === "name") ?? first) : first;
  const subtitle = rest.find(
    (one) => one !== title && one.kind === "name" && isNameLike(one.text) && !isList(one.text),
  );
  const parts = first
    ? [first, ...rest].filter((one) => one !== title || one.kind !== "place")
    : [];
  return {
    ...commonFields(entry, parts, [title, subtitle], { hasPlace: subtitle !== undefined }),
    ...{ title: title?.text, subtitle: subtitle?.text },
  };
}

/** A certificate has no text, so a short line under it, even a bullet, is its issuer. */
function withoutText(entry: RawEntry): RawEntry {
  const rows = entry.rows.map((row) => ({
    ...row,
    isProse: false,
    line: { ...row.line, marker: undefined },
  }));
  return { ...entry, rows };
}

const hasRole = (entry: RawEntry) =>
  partsOfEntry(entry).some(({ text }) => JOB_RULES.leaningOf(text) > 0);
const hasDegree = (entry: RawEntry) => partsOfEntry(entry).some(({ text }) => DEGREE.test(text));

/** The items of a section, by where they go. `own` is a section under its own title. */
export function itemsOf({ title, topic, lines }: Section): [Topic, CvItem[]][] {
  const entries = splitEntries(lines);
  if (topic === "projects") return [[topic, entries.map(projectItem)]];
  if (topic === "certificates") return [[topic, entries.map(withoutText).map(plainItem)]];
  if (
    /educat|학력/i.test(title) &&
    /(&|and|및|\/).*(career|experience|\bwork|경력)|(career|experience|work|경력).*(&|and|및|\/)/i.test(
      title,
    )
  ) {
    const jobs = entries.filter((entry) => hasRole(entry) && !hasDegree(entry));
    const schools = entries.filter((entry) => !jobs.includes(entry));
    return [
      ["education", pairedItems(schools, true)],
      ["work", pairedItems(jobs, false)],
    ];
  }
  // "Related experience" with no role in it is no list of jobs.
  const hasNoJobs = topic === "work" && !entries.some(hasRole) && !SURELY_JOBS.test(title);
  const isPaired = /^(work|education|volunteer)$/.test(topic)
    ? !hasNoJobs
    : topic === "own" && entries.every(hasRole);
  const items = isPaired ? pairedItems(entries, topic === "education") : entries.map(plainItem);
  return [[hasNoJobs ? "own" : topic, items]];
}
