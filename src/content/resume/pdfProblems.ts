import type { Diagnostic } from "../../model/build/problems";
import { includesName } from "../schema/jsonSchema";
import type { Path } from "../schema/source";
import type { ResumeAndSettings } from "../site/reading";
import { type DocumentContent, namedSections } from "./resumeDocument";
import { inDefaultOrder, unknownSections } from "./sectionOrder";

/** The names of each section that has content and is not listed. */
function leftOutOf(content: DocumentContent, listed: string[]): string[][] {
  return inDefaultOrder(namedSections(content, listed))
    .map(({ names }) => names)
    .filter((names) => ![...listed, "accomplishments"].some((name) => includesName(names, name)));
}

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
  const leftOut = listed ? leftOutOf(content, listed) : [];
  const { texts } = resumeSource;
  function isLeftOut([key, index]: Path): boolean {
    const title = texts.find(({ path }) => path.join() === `customSections,${String(index)},title`);
    return leftOut.flat().includes(key === "customSections" ? (title?.text ?? "") : String(key));
  }
  const unseen = texts.flatMap(({ path, text }) => {
    if (hasApplications || path.at(-1) !== "only" || text !== "pdf") return [];
    const cause = ownPdf
      ? `the PDF is your own ${ownPdf}`
      : isLeftOut(path) && "pdf.sections leaves its section out";
    const problem = `This entry is kept to the PDF, but ${cause}, so it is shown nowhere.`;
    return cause ? resumeSource.problem("warning", path, problem) : [];
  });

  const problems = [...unknownSections(listed, resume, settingsSource), ...unseen];
  const add = (severity: "warning" | "note", problem: string) =>
    problems.push(settingsSource.problem(severity, ["pdf", "sections"], problem));
  if (ownPdf && listed && !hasApplications)
    add("warning", `This is not used: the PDF is your own ${ownPdf}.`);
  if (!ownPdf && leftOut[0])
    add("note", `The PDF leaves out: ${leftOut.map(([name]) => name).join(", ")}.`);
  return problems;
}
