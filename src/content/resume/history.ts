import { fill } from "../../model/i18n/fill";
import type { Words } from "../../model/i18n/words";
import type { Entry, EntrySection, EntryTopic } from "../../model/site/site";
import { RIGHT_TO_LEFT } from "../../model/text/richText";
import type { JsonResume } from "../schema/resume";
import { formatDate, formatPeriod, recencyOf } from "../text/dates";
import { joinFilled } from "../text/joinFilled";
import { linkOrText } from "../text/links";
import { blocksOf, shiftTitle } from "../text/prose";

type EntryDraft = Partial<Entry> & { recency?: number };

/** An untitled entry falls back to its next field as the heading, so that no content is lost. */
function toEntry({ title, subtitle, text = [], dates, url }: EntryDraft, section: string): Entry[] {
  const { link, notes } = linkOrText(url);
  const blocks = [...text, ...notes];
  if (!(title ?? subtitle ?? dates ?? link ?? blocks[0])) return [];
  const heading = title ?? subtitle ?? shiftTitle(blocks) ?? section;
  return [{ title: heading, subtitle: title && subtitle, dates, url: link, text: blocks }];
}

function educationDraft(school: JsonResume["education"][number], words: Words): EntryDraft {
  const { studyType: degree, area, score, courses } = school;
  // An English "in" between two right-to-left words would reverse their display order.
  const template = RIGHT_TO_LEFT.test(degree ?? "") ? "{degree}, {area}" : words.degreeIn;
  const study = degree && area ? fill(template, { degree, area }) : (degree ?? area);
  const isNumeric = score !== undefined && /^\d[\d.,/ ]*$/.test(score);
  const courseLine = fill(words.courses, { courses: courses.join(", ") });
  return {
    title: school.institution,
    subtitle: joinFilled([study, isNumeric ? fill(words.score, { score }) : score], ", "),
    dates: formatPeriod(school, words),
    recency: recencyOf(school),
    url: school.url,
    text: [...blocksOf(school.summary), ...(courses.length > 0 ? [courseLine] : [])],
  };
}

function draftsOf(resume: JsonResume, words: Words): [EntryTopic, EntryDraft[]][] {
  const roleDraft = (
    role: Omit<JsonResume["work"][number], "name">,
    place?: string,
  ): EntryDraft => ({
    title: place,
    subtitle: joinFilled([role.position, role.location], " · "),
    dates: formatPeriod(role, words),
    recency: recencyOf(role),
    url: role.url,
    text: [...blocksOf(role.description), ...blocksOf(role.summary, role.highlights)],
  });
  const datedDraft = (date: string | undefined, draft: EntryDraft): EntryDraft => ({
    ...draft,
    dates: formatDate(date, words),
    recency: recencyOf({ endDate: date }),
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

/** The sections, with their entries in the owner's order, and the latest entry of each. */
export function historySectionsOf(
  resume: JsonResume,
  words: Words,
): { history: EntrySection[]; latest: Map<EntryTopic, Entry> } {
  const history: EntrySection[] = [];
  const latest = new Map<EntryTopic, Entry>();
  for (const [topic, drafts] of draftsOf(resume, words)) {
    const dated = drafts.flatMap((draft) =>
      toEntry(draft, words[topic]).map((entry) => ({ entry, recency: draft.recency ?? 0 })),
    );
    const [newest] = dated.toSorted((a, b) => b.recency - a.recency);
    if (!newest) continue;
    const entries = dated.map(({ entry }) => entry);
    history.push({ kind: "entries", topic, title: words[topic], entries });
    latest.set(topic, newest.entry);
  }
  return { history, latest };
}
