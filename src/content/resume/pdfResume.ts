import type { Diagnostic } from "../../model/build/problems";
import type { Words } from "../../model/i18n/words";
import { PDF_SECTIONS, type PdfResume, type PdfSection } from "../../model/site/pdfResume";
import { resumeAccomplishments } from "../../model/site/resume";
import type { ProjectGroup } from "../../model/site/site";
import { fieldLangs, type LangOf } from "../languages/textLanguages";
import { projectGroupsOf } from "../projects/projects";
import { accomplishmentsOf } from "../site/assemble";
import type { ResumeAndSettings } from "../site/reading";
import { blocksOf } from "../text/prose";
import { contactsOf } from "./contacts";
import { historySectionsOf } from "./history";
import { resumeFor } from "./outlets";
import { skillsOf, tagSectionOf } from "./skills";

/** `gallery` replaces the resume's projects when write-ups have added to them. */
export function pdfResumeOf(
  { resume: whole, settings }: ResumeAndSettings,
  { words, language }: { words: Words; language: string },
  langOf: LangOf,
  gallery?: ProjectGroup[],
): PdfResume {
  const resume = resumeFor("pdf", whole, settings);
  const { name, label, summary } = resume.basics;
  const sections = [...new Set(settings.pdf.sections ?? PDF_SECTIONS)];
  const { history } = historySectionsOf(resume, words, langOf);
  const langs = fieldLangs({ name, label }, langOf);
  return {
    owner: { name, label, langs, ...contactsOf(resume, language, langOf) },
    sections,
    introduction: blocksOf(summary, [], langOf),
    history,
    skills: skillsOf(resume, words, langOf).map((group) => tagSectionOf(group, langOf)),
    accomplishments: resumeAccomplishments({
      accomplishments: accomplishmentsOf(history, settings, langOf),
      history: history.filter(({ topic }) => sections.includes(topic)),
    }),
    projectGroups: gallery ?? projectGroupsOf(resume, words, langOf),
  };
}

function filledSections({ introduction, history, skills, projectGroups }: PdfResume): PdfSection[] {
  return [
    ...(introduction.length > 0 ? ["summary" as const] : []),
    ...new Set([...history, ...skills].map(({ topic }) => topic)),
    ...(projectGroups.length > 0 ? ["projects" as const] : []),
  ];
}

/** Reports content that the settings leave out of the PDF, or out of both the PDF and the site. */
export function pdfProblems(
  pdf: PdfResume,
  { resumeSource, settings, settingsSource }: ResumeAndSettings,
  ownPdf: string | undefined,
): Diagnostic[] {
  const leftOut = filledSections(pdf).filter((section) => !pdf.sections.includes(section));
  const aboutSections = (severity: "warning" | "note", problem: string) =>
    settingsSource.problem(severity, ["pdf", "sections"], problem);
  const unseen = resumeSource.texts.flatMap(({ path, text }) => {
    const isKeptToPdf = path.at(-1) === "only" && text === "pdf";
    const cause = ownPdf
      ? `the PDF is your own ${ownPdf}`
      : leftOut.some((section) => section === path[0]) && "pdf.sections leaves its section out";
    const problem = `This entry is kept to the PDF, but ${cause}, so it is shown nowhere.`;
    return isKeptToPdf && cause ? resumeSource.problem("warning", path, problem) : [];
  });
  if (ownPdf && settings.pdf.sections)
    return [
      ...unseen,
      aboutSections("warning", `This is not used: the PDF is your own ${ownPdf}.`),
    ];
  if (ownPdf || leftOut.length === 0) return unseen;
  return [...unseen, aboutSections("note", `The PDF leaves out: ${leftOut.join(", ")}.`)];
}
