import type { Diagnostic } from "../../model/build/problems";
import type { Path } from "../schema/source";
import type { ResumeAndSettings } from "../site/reading";
import { type DocumentContent, namedSections } from "./resumeDocument";
import { inDefaultOrder, isListed, unknownSections } from "./sectionOrder";

/**
 * Reports content that the settings leave out of the PDF, or out of both the PDF and the site.
 * With applications, that content and those settings are still used.
 */
export function pdfProblems(
  content: DocumentContent,
  { resume, resumeSource, settings, settingsSource }: ResumeAndSettings,
  { ownPdf, hasApplications }: { ownPdf?: string; hasApplications: boolean },
): Diagnostic[] {
  const listed = settings.pdf.sections;
  const leftOut = (listed ? inDefaultOrder(namedSections(content, listed)) : [])
    .filter(({ names }) => names[0] !== "accomplishments" && !isListed(names, listed ?? []))
    .map(({ names }) => names[0]);
  const sectionAt = ([key, index]: Path) => {
    const at = resume.customSections.findIndex(
      (_, at) => resumeSource.itemPath("customSections", at)[1] === index,
    );
    const { title, originalName = title } = resume.customSections[at] ?? {};
    return key === "customSections" ? originalName : String(key);
  };
  const unseen = (hasApplications ? [] : resumeSource.texts).flatMap(({ path, text }) => {
    if (path.at(-1) !== "only" || text !== "pdf") return [];
    const cause = ownPdf
      ? `the PDF is your own ${ownPdf}`
      : leftOut.includes(sectionAt(path)) && "pdf.sections leaves its section out";
    const problem = `This entry is kept to the PDF, but ${cause}, so it is shown nowhere.`;
    return cause ? resumeSource.problem("warning", path, problem) : [];
  });
  const about = (severity: "warning" | "note", key: string, problem: string) =>
    settingsSource.problem(severity, ["pdf", key], problem);
  const unused = Object.entries(ownPdf && !hasApplications ? settings.pdf : {}).flatMap(
    ([key, value]) =>
      value && /^(sections|pages|style|margin|fontSize)$/.test(key)
        ? about("warning", key, `This is not used: the PDF is your own ${ownPdf}.`)
        : [],
  );
  return [
    ...unknownSections(listed, resume, settingsSource),
    ...unseen,
    ...unused,
    ...(ownPdf || !leftOut[0]
      ? []
      : [about("note", "sections", `The PDF leaves out: ${leftOut.join(", ")}.`)]),
  ];
}
