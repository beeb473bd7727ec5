import type { Words } from "../../model/i18n/words";
import type { Resume, Section, TextSection } from "../../model/site/site";
import type { LangOf } from "../languages/textLanguages";
import type { Settings } from "../schema/settings";
import type { Path } from "../schema/source";
import { type HistorySection, shownSection } from "./history";
import { type SkillGroup, tagSectionOf } from "./skills";

type ResumeContent = Pick<Resume, "introduction"> & {
  history: HistorySection[];
  skills: SkillGroup[];
};
type ResumePart = TextSection | HistorySection | SkillGroup;
type WarnAtPath = (path: Path, problem: string) => void;

function introductionOf({ introduction: text }: ResumeContent, words: Words): TextSection[] {
  return text.length > 0
    ? [{ kind: "text", topic: "summary", title: words.introduction, text }]
    : [];
}

/** In the order that a recruiter reads: introduction, skills, work, then the rest. */
function allSections(filled: ResumeContent, words: Words, langOf: LangOf): Section[] {
  const tags = filled.skills.map((group) => tagSectionOf(group, langOf));
  const groups = tags.filter(({ topic }) => topic === "skills");
  const needsHeading = groups.some(({ title }) => title !== words.skills);
  const isLast = ({ topic }: Section) => Number(topic === "references");
  const skills: Section[] = needsHeading
    ? [{ kind: "groups", topic: "skills", title: words.skills, groups }]
    : groups;
  const rest = [
    ...filled.history.map(shownSection),
    ...tags.filter(({ topic }) => topic !== "skills"),
  ];
  return [
    ...introductionOf(filled, words),
    ...skills,
    ...rest.sort((a, b) => isLast(a) - isLast(b)),
  ];
}

/** The settings name a section by its resume key, or a skill group or custom section by its own. */
function namesOf(part: ResumePart): string[] {
  if (part.topic !== "skills" && part.topic !== "custom") return [part.topic];
  return [...new Set([part.originalName ?? part.title, part.title, part.topic])];
}

function mobileTitleOf({ topic, title }: ResumePart | Section, words: Partial<Words>): string {
  if (topic === "certificates") return words.mobileCertificates ?? title;
  return topic === "languages" ? (words.mobileLanguages ?? title) : title;
}

export function mobileSectionsOf(
  filled: ResumeContent,
  { mobileSections: wanted, words: ownWords }: Settings,
  words: Words,
  langOf: LangOf,
  warn: WarnAtPath,
): Section[] {
  if (wanted === undefined) {
    // The built-in mobile titles are singular, so apply only the owner's overrides.
    return allSections(filled, words, langOf).map((section) => ({
      ...section,
      title: mobileTitleOf(section, ownWords),
    }));
  }
  const unlisted = new Set<ResumePart>([
    ...introductionOf(filled, words),
    ...filled.history,
    ...filled.skills,
  ]);
  const listed = wanted.flatMap(({ from, title }, index) => {
    const found = [...unlisted].filter((part) =>
      namesOf(part).some((name) => name.toLowerCase() === from.toLowerCase()),
    );
    if (found.length === 0) {
      const names = [...new Set([...unlisted].flatMap(namesOf))].join(", ") || "nothing";
      const problem = /^projects$/i.test(from)
        ? "Projects have a fixed place, after these sections."
        : `The resume has no "${from}", so it is left out.`;
      warn(["mobileSections", index], `${problem} Not yet listed: ${names}.`);
    }
    for (const part of found) unlisted.delete(part);
    return found.map((part): Section => {
      const shown = title ?? mobileTitleOf(part, words);
      if (!("kind" in part)) return tagSectionOf(part, langOf, shown);
      const section = part.kind === "entries" ? shownSection(part) : part;
      return { ...section, title: shown, lang: title ? langOf(title) : part.lang };
    });
  });
  const names = [...unlisted].flatMap((one) => (one.topic === "summary" ? [] : namesOf(one)[0]));
  if (names.length > 0) {
    const hint = "List them too, or remove this setting to show everything.";
    warn(["mobileSections"], `The mobile page leaves out: ${names.join(", ")}. ${hint}`);
  }
  return listed;
}
