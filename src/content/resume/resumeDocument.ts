// Builds the document that every format of the resume is written from.
import { fill } from "../../model/i18n/fill";
import { tagLineOf } from "../../model/i18n/languages";
import type { Words } from "../../model/i18n/words";
import { groupBy } from "../../model/pages/paging";
import {
  filledPhrases,
  type Phrase,
  type ResumeDocument,
  type ResumeEntry,
  type ResumeSection,
} from "../../model/resume/resumeDocument";
import { allContacts, shortUrl } from "../../model/site/contacts";
import { resumeAccomplishments } from "../../model/site/resume";
import type { TagSection } from "../../model/site/site";
import { type Block, listOf, withLang } from "../../model/text/richText";
import type { LangOf } from "../languages/textLanguages";
import { groupHeadingOf, type PagedProject, toProject } from "../projects/projects";
import type { JsonResume } from "../schema/resume";
import type { Settings } from "../schema/settings";
import { accomplishmentsOf } from "../site/assemble";
import { formatPeriod } from "../text/dates";
import { blocksOf } from "../text/prose";
import { contactsOf } from "./contacts";
import { type DetailedEntry, historyOf } from "./history";
import { inSectionOrder, type NamedSection } from "./sectionOrder";
import { skillsOf, tagSectionOf } from "./skills";

export interface DocumentContent {
  /** Already without what is hidden or kept to the site. Its `projects` are not read. */
  resume: JsonResume;
  /** In order. One with a `link` has it on its title. */
  projects: (PagedProject & { link?: string })[];
  settings: Settings;
  words: Words;
  language: string;
  langOf: LangOf;
}

const phraseOf = (text: string | undefined, lang?: string) => (text ? { text, lang } : undefined);
const urlPhrase = (link: string): Phrase => ({ text: shortUrl(link), link });
/** The site joins a range with a hyphen. Print uses an en dash. */
const datesOf = (dates?: string) => phraseOf(dates?.replace(/ - |(?<=^\d{4})-(?=\d{4}$)/, " – "));

function entryOf({ entry, role, roleLang, place }: DetailedEntry, langOf: LangOf): ResumeEntry {
  const { title, lang, subtitle, url: link, dates, text } = entry;
  const rolePhrase = phraseOf(role, roleLang);
  // With no name, the site's title is the role joined with the place. Here they stay apart.
  const heading = (subtitle ? undefined : rolePhrase) ?? { text: title, lang };
  return {
    title: { ...heading, link },
    details: [],
    role: subtitle ? rolePhrase : undefined,
    place: (subtitle ?? role) ? phraseOf(place, langOf(place)) : undefined,
    dates: datesOf(dates),
    links: link ? [urlPhrase(link)] : [],
    text,
  };
}

function projectEntries({ projects, words, langOf }: DocumentContent): ResumeEntry[] {
  return projects.flatMap(({ written, link }) => {
    const project = toProject(written, words, langOf);
    if (!project) return [];
    const { roles, entity, type } = written;
    const group = groupHeadingOf(type, words, langOf);
    const details = filledPhrases(
      group.name === words.projects ? undefined : phraseOf(group.name, group.lang),
      phraseOf(roles.join(", "), langOf(...roles)),
      phraseOf(entity, langOf(entity)),
      project.tags[0] ? tagLineOf(project) : undefined,
    );
    return {
      title: { text: project.title, lang: project.lang, link },
      details,
      dates: datesOf(formatPeriod(written, words)),
      links: project.links.map(({ url }) => urlPhrase(url)),
      text: project.text,
    };
  });
}

/** A line of tags. It has no label where that would repeat the heading. */
function tagLine(group: TagSection, heading: string): Block {
  const { text, lang } = tagLineOf(group);
  if (group.title === heading) return withLang(text, lang, "p");
  const label = withLang({ tag: "b", children: [`${group.title}:`] }, group.lang);
  return { tag: "p", children: [label, " ", withLang(text, lang)] };
}

/** Every section that has content, under the name that `pdf.sections` knows it by. */
export function namedSections(content: DocumentContent, listed?: string[]): NamedSection[] {
  const { resume, settings, words, langOf } = content;
  const history = historyOf(resume, words, langOf);
  const groups = skillsOf(resume, words, langOf).map((group) => tagSectionOf(group, langOf));
  const accomplishments = resumeAccomplishments({
    accomplishments: accomplishmentsOf(history, settings, langOf),
    history: history.filter(({ topic }) => listed?.includes(topic) ?? true),
  });
  const plain = (name: keyof Words & string, text: Block[], entries: ResumeEntry[] = []) => ({
    names: [name],
    heading: { text: String(words[name]) },
    text,
    entries,
  });
  const all: NamedSection[] = [
    plain("summary", blocksOf(resume.basics.summary, [], langOf)),
    plain("projects", [], projectEntries(content)),
    plain("accomplishments", accomplishments[0] ? [listOf(accomplishments)] : []),
    ...(["skills", "languages", "interests"] as const).map((name) => {
      const own = groups.filter(({ topic }) => topic === name);
      const linesUnder = (heading: string) => own.map((group) => tagLine(group, heading));
      return { ...plain(name, linesUnder(words[name])), underSkills: linesUnder(words.skills) };
    }),
    ...history.map(({ topic, title, lang, originalName = title, text = [], detailed }) => ({
      names: topic === "custom" ? [originalName, title] : [topic],
      isCustom: topic === "custom",
      heading: { text: title, lang },
      text,
      entries: detailed.map((one) => entryOf(one, langOf)),
      isParsed: ["work", "education", "volunteer"].includes(topic),
    })),
  ];
  return all.filter(({ text, entries }) => text.length + entries.length > 0);
}

/** Each heading stands once, so a custom section with a standard title joins that section. */
function withUniqueHeadings(sections: ResumeSection[]): ResumeSection[] {
  const byHeading = groupBy(sections, ({ heading }) => [heading?.text.toLowerCase() ?? ""]);
  return [...byHeading.values()].map((all) => ({
    heading: all[0]?.heading,
    isParsed: all[0]?.isParsed,
    text: all.flatMap(({ text }) => text),
    entries: all.flatMap(({ entries }) => entries),
  }));
}

/** `listed` is the `pdf.sections` setting. */
export function resumeDocumentOf(content: DocumentContent, listed?: string[]): ResumeDocument {
  const { resume, words, language, langOf } = content;
  const { name, label } = resume.basics;
  return {
    title: fill(words.resumeOf, { name }),
    language,
    name: { text: name, lang: langOf(name) },
    label: phraseOf(label, langOf(label)),
    contacts: allContacts(contactsOf(resume, language, langOf)),
    sections: withUniqueHeadings(inSectionOrder(namedSections(content, listed), listed)),
    pageOf: words.pageOf,
  };
}
