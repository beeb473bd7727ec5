// Applies and checks a `pdf.sections` list.
import type { Diagnostic } from "../../model/build/problems";
import type { ResumeSection } from "../../model/resume/resumeDocument";
import type { Block } from "../../model/text/richText";
import { includesName } from "../schema/jsonSchema";
import { expected, typoHint } from "../schema/parts";
import { PDF_SECTIONS } from "../schema/pdf";
import type { JsonResume } from "../schema/resume";
import type { SourceFile } from "../schema/source";

export interface NamedSection extends ResumeSection {
  /** A standard section's key, or a custom one's title in the first language and in this one. */
  names: string[];
  isCustom?: boolean;
  /** For languages and interests, their text with a label, for when they join the skills. */
  underSkills?: Block[];
}

export function inDefaultOrder(sections: NamedSection[]): NamedSection[] {
  const order: readonly string[] = PDF_SECTIONS;
  const rankOf = ({ isCustom, names: [name = ""] }: NamedSection) =>
    isCustom ? order.indexOf("publications") + 0.5 : order.indexOf(name);
  return sections.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** Languages and interests share the Skills heading, if they come right after it. */
export function inSectionOrder(all: NamedSection[], listed?: string[]): ResumeSection[] {
  const chosen =
    listed?.flatMap((name) => all.filter(({ names }) => includesName(names, name))) ??
    inDefaultOrder(all);
  let skills: NamedSection | undefined;
  return [...new Set(chosen)].map((section) => {
    const { names, underSkills } = section;
    if (skills && underSkills) return { ...skills, text: underSkills };
    skills = underSkills && names[0] === "skills" ? section : undefined;
    return section;
  });
}

export function unknownSections(
  listed: string[] = [],
  { customSections }: JsonResume,
  source: SourceFile,
): Diagnostic[] {
  const titles = customSections.flatMap(({ title, originalName }) => [title, originalName]);
  const known = [...PDF_SECTIONS, ...new Set(titles.filter((title) => title !== undefined))];
  return listed.flatMap((name, index) => {
    if (includesName(known, name)) return [];
    const hint = typoHint(name, known) ?? `The sections are: ${known.join(", ")}.`;
    const problem = expected("a section of the resume", name, hint);
    return source.problem("error", source.itemPath("pdf.sections", index), problem);
  });
}
