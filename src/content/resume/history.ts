import { fill } from "../../model/i18n/fill";
import type { Words } from "../../model/i18n/words";
import type { Affiliation, Entry, EntrySection, EntryTopic } from "../../model/site/site";
import { joinFilled } from "../../model/text/joinFilled";
import { type Block, RIGHT_TO_LEFT, withLang } from "../../model/text/richText";
import type { LangOf } from "../languages/textLanguages";
import type { Highlight, JsonResume } from "../schema/resume";
import { formatDate, formatPeriod, recencyOf } from "../text/dates";
import { linkOrText } from "../text/links";
import { blocksOf, shiftTitle } from "../text/prose";

interface Details {
  /** The subtitle's opening: a job title, a degree or an issuer. */
  role?: string;
  /** The subtitle's end: a location, or a degree's score. */
  place?: string;
  endDate?: string;
  recency?: number;
}

/** `roleParts` are the owner's strings that the role is joined from, if there are several. */
type EntryDraft = Partial<Entry> & Details & { roleParts?: (string | undefined)[] };

export interface DetailedEntry extends Details {
  entry: Entry;
  roleLang?: string;
}

export interface HistorySection extends EntrySection {
  detailed: DetailedEntry[];
  /** In a translation, a custom section's title in the first language. */
  originalName?: string;
}

type SectionDraft = Omit<HistorySection, "kind" | "entries" | "detailed"> & {
  drafts: EntryDraft[];
};

/** An untitled entry falls back to its next field as the heading, so that no content is lost. */
function toEntry(draft: EntryDraft, section: string, langOf: LangOf): DetailedEntry[] {
  const { title, subtitle, role, roleParts = [role], place, text = [], dates, url } = draft;
  const parts = [...roleParts, place];
  const { link, notes } = linkOrText(url);
  const blocks = [...text, ...notes];
  if (!(title ?? subtitle ?? dates ?? link ?? blocks[0])) return [];
  const heading = title
    ? { title, lang: langOf(title), subtitle, subtitleLang: langOf(...parts) }
    : subtitle
      ? { title: subtitle, lang: langOf(...parts) }
      : (shiftTitle(blocks) ?? { title: section });
  const entry = { ...heading, dates, url: link, text: blocks };
  const { endDate, recency } = draft;
  return [{ entry, role, roleLang: langOf(...roleParts), place, endDate, recency }];
}

function courseLine(names: string[], words: Words, langOf: LangOf): Block[] {
  const [courses, lang] = [names.join(", "), langOf(...names)];
  if (!lang) return courses ? [fill(words.courses, { courses })] : [];
  const [before = "", after = ""] = words.courses.split("{courses}");
  return [{ tag: "p", children: [before, withLang(courses, lang), after] }];
}

function educationDraft(
  school: JsonResume["education"][number],
  words: Words,
  langOf: LangOf,
): EntryDraft {
  const { studyType: degree, area, score, courses } = school;
  // An English "in" between two right-to-left words would reverse their display order.
  const template = RIGHT_TO_LEFT.test(degree ?? "") ? "{degree}, {area}" : words.degreeIn;
  const study = degree && area ? fill(template, { degree, area }) : (degree ?? area);
  const isNumeric = score !== undefined && /^\d[\d.,/ ]*$/.test(score);
  const scoreLine = isNumeric ? fill(words.score, { score }) : score;
  return {
    title: school.institution,
    subtitle: joinFilled([study, scoreLine], ", "),
    role: study,
    roleParts: [degree, area],
    place: scoreLine,
    endDate: school.endDate,
    dates: formatPeriod(school, words),
    recency: recencyOf(school),
    url: school.url,
    text: [...blocksOf(school.summary, [], langOf), ...courseLine(courses, words, langOf)],
  };
}

function draftsOf(resume: JsonResume, words: Words, langOf: LangOf): SectionDraft[] {
  const prose = (text?: string, highlights?: Highlight[]) => blocksOf(text, highlights, langOf);
  const roleDraft = (
    role: Omit<JsonResume["work"][number], "name">,
    title?: string,
  ): EntryDraft => ({
    title,
    subtitle: joinFilled([role.position, role.location], " · "),
    role: role.position,
    place: role.location,
    endDate: role.endDate,
    dates: formatPeriod(role, words),
    recency: recencyOf(role),
    url: role.url,
    text: [...prose(role.description), ...prose(role.summary, role.highlights)],
  });
  const datedDraft = (date: string | undefined, draft: EntryDraft): EntryDraft => ({
    ...draft,
    role: draft.subtitle,
    dates: formatDate(date, words),
    recency: recencyOf({ endDate: date }),
  });
  const standard: [Exclude<EntryTopic, "custom">, EntryDraft[]][] = [
    ["work", resume.work.map((job) => roleDraft(job, job.name))],
    ["education", resume.education.map((school) => educationDraft(school, words, langOf))],
    [
      "certificates",
      resume.certificates.map(({ name, issuer, date, url }) =>
        datedDraft(date, { title: name, subtitle: issuer, url }),
      ),
    ],
    [
      "awards",
      resume.awards.map(({ title, awarder, date, summary, url }) =>
        datedDraft(date, { title, subtitle: awarder, url, text: prose(summary) }),
      ),
    ],
    ["volunteer", resume.volunteer.map((role) => roleDraft(role, role.organization))],
    [
      "publications",
      resume.publications.map(({ name, publisher, releaseDate, url, summary }) =>
        datedDraft(releaseDate, { title: name, subtitle: publisher, url, text: prose(summary) }),
      ),
    ],
  ];
  const custom = resume.customSections.flatMap((section): SectionDraft[] => {
    const { title, originalName, summary, highlights, entries } = section;
    if (!title) return [];
    const text = prose(summary, highlights);
    const drafts = entries.map((one) => roleDraft({ ...one, position: one.subtitle }, one.name));
    const heading = { title, lang: langOf(title), originalName };
    return [{ topic: "custom", ...heading, text: text[0] ? text : undefined, drafts }];
  });
  const references = resume.references.map((by) => ({ title: by.name, text: prose(by.reference) }));
  return [
    ...standard.map(([topic, drafts]) => ({ topic, title: words[topic], drafts })),
    ...custom,
    { topic: "references", title: words.references, drafts: references },
  ];
}

/** The sections that have something to show, with their entries in the owner's order. */
export function historyOf(resume: JsonResume, words: Words, langOf: LangOf): HistorySection[] {
  return draftsOf(resume, words, langOf).flatMap(({ drafts, ...section }) => {
    const detailed = drafts.flatMap((draft) => toEntry(draft, section.title, langOf));
    if (detailed.length === 0 && !section.text) return [];
    const entries = detailed.map(({ entry }) => entry);
    return { kind: "entries", ...section, entries, detailed };
  });
}

/** Drops what only the build needs, since a `Site`'s sections are sent to the browser. */
export const shownSection = ({ detailed, originalName, ...shown }: HistorySection): EntrySection =>
  shown;

export const latestFirst = ({ detailed }: HistorySection) =>
  detailed.toSorted((a, b) => (b.recency ?? 0) - (a.recency ?? 0));

/** The latest job and the latest school. The year keeps a past one from reading as current. */
export function affiliationsOf(history: HistorySection[]): Affiliation[] {
  const latest = (wanted: EntryTopic) =>
    history.filter(({ topic }) => topic === wanted).flatMap(latestFirst);
  const [[school], jobs] = [latest("education"), latest("work")];
  // The school is named anyway, so a job elsewhere says more than one on campus.
  const job = jobs.find(({ entry }) => entry.title !== school?.entry.title) ?? jobs[0];
  return (
    [
      ["work", job],
      ["education", school],
    ] as const
  ).flatMap(([topic, detailed]) => {
    if (!detailed) return [];
    const { entry, role, roleLang, endDate } = detailed;
    const { title, lang, subtitle } = entry;
    const endYear = endDate?.match(/\b\d{4}\b/)?.[0];
    // An entry with no name has its role as its title, and no subtitle.
    return { topic, title, lang, role: subtitle && role, roleLang, endYear };
  });
}
