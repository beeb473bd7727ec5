import { fill } from "../model/fill";
import { type Block, plainText, RIGHT_TO_LEFT } from "../model/richText";
import type { Entry, EntrySection, EntryTopic } from "../model/site";
import type { Words } from "../model/words";
import { formatDate, formatPeriod } from "./dates";
import { linkOrText } from "./links";
import { blocksOf, joinFilled } from "./prose";
import type { Resume } from "./schema/resume";

type EntryDraft = Partial<Entry>;

/** An entry with no title is headed by the next thing that it has, so nothing filled is lost. */
function toEntry({ title, subtitle, text = [], dates, url }: EntryDraft): Entry[] {
  const { link, notes } = linkOrText(url);
  const blocks: Block[] = [...text, ...notes];
  const heading = title ?? subtitle ?? (plainText(blocks.splice(0, 1)) || link);
  if (heading === undefined) return [];
  return [{ title: heading, subtitle: title && subtitle, dates, url: link, text: blocks }];
}

function educationDraft(school: Resume["education"][number], words: Words): EntryDraft {
  const { studyType: degree, area, score, courses } = school;
  // An English "in" between two right-to-left words would turn their order around.
  const template = RIGHT_TO_LEFT.test(degree ?? "") ? "{degree}, {area}" : words.degreeIn;
  const study = degree && area ? fill(template, { degree, area }) : (degree ?? area);
  const isNumeric = score !== undefined && /^\d[\d.,/ ]*$/.test(score);
  const courseLine = fill(words.courses, { courses: courses.join(", ") });
  return {
    title: school.institution,
    subtitle: joinFilled([study, isNumeric ? fill(words.score, { score }) : score], ", "),
    dates: formatPeriod(school, words),
    url: school.url,
    text: [...blocksOf(school.summary), ...(courses.length > 0 ? [courseLine] : [])],
  };
}

function draftsOf(resume: Resume, words: Words): [EntryTopic, EntryDraft[]][] {
  const roleDraft = (role: Omit<Resume["work"][number], "name">, place?: string): EntryDraft => ({
    title: place,
    subtitle: joinFilled([role.position, role.location], " · "),
    dates: formatPeriod(role, words),
    url: role.url,
    text: blocksOf(joinFilled([role.description, role.summary], "\n\n"), role.highlights),
  });
  const datedDraft = (date: string | undefined, draft: EntryDraft): EntryDraft => ({
    ...draft,
    dates: formatDate(date, words),
  });
  return [
    ["work", resume.work.map((job) => roleDraft(job, job.name))],
    ["education", resume.education.map((school) => educationDraft(school, words))],
    [
      "certificates",
      resume.certificates.map(({ name, issuer, date, url }) =>
        datedDraft(date, { title: name, subtitle: issuer, url }),
      ),
    ],
    [
      "awards",
      resume.awards.map(({ title, awarder, date, summary, url }) =>
        datedDraft(date, { title, subtitle: awarder, url, text: blocksOf(summary) }),
      ),
    ],
    ["volunteer", resume.volunteer.map((role) => roleDraft(role, role.organization))],
    [
      "publications",
      resume.publications.map(({ name, publisher, releaseDate, url, summary }) =>
        datedDraft(releaseDate, { title: name, subtitle: publisher, url, text: blocksOf(summary) }),
      ),
    ],
    [
      "references",
      resume.references.map((by) => ({ title: by.name, text: blocksOf(by.reference) })),
    ],
  ];
}

export function historyOf(resume: Resume, words: Words): EntrySection[] {
  return draftsOf(resume, words).flatMap(([topic, drafts]) => {
    const entries = drafts.flatMap(toEntry);
    return entries.length > 0 ? [{ kind: "entries", topic, title: words[topic], entries }] : [];
  });
}
