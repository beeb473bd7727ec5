import { langIn } from "../../model/i18n/languages";
import type { Words } from "../../model/i18n/words";
import { allContacts } from "../../model/site/contacts";
import type { PdfResume, PdfSection } from "../../model/site/pdfResume";
import type { TagSection } from "../../model/site/site";
import { listOf, withLang } from "../../model/text/richText";
import {
  contactRows,
  entryRows,
  headingRow,
  projectRows,
  proseRows,
  STYLES,
  tagRows,
} from "./blocks";
import type { PdfSheet, Row } from "./sheet";

/** A heading and its items. An item's rows are kept on one page where possible. */
type PdfPart = [title: string, items: Row[][]];

/** The sections under the Skills heading: languages and interests too, if they come right after. */
function underSkills(sections: readonly PdfSection[]): PdfSection[] {
  if (!sections.includes("skills")) return [];
  const after = sections.slice(sections.indexOf("skills") + 1);
  const end = after.findIndex((section) => section !== "languages" && section !== "interests");
  return ["skills", ...after.slice(0, end < 0 ? undefined : end)];
}

function partsOf(section: PdfSection, sheet: PdfSheet, resume: PdfResume, words: Words): PdfPart[] {
  const tagsOf = (wanted: PdfSection) => resume.skills.filter(({ topic }) => topic === wanted);
  const joined = underSkills(resume.sections);
  const plainRows = ({ tags, tagLangs }: TagSection) =>
    proseRows(sheet, [withLang(tags.join(", "), langIn(tagLangs, ...tags), "p")]);
  // Ungrouped skills get no label, since it would repeat the heading.
  const groupRows = (group: TagSection) =>
    group.title === words.skills ? plainRows(group) : tagRows(sheet, group);
  switch (section) {
    case "summary":
      return [[words.introduction, [proseRows(sheet, resume.introduction)]]];
    case "skills":
      return [[words.skills, joined.flatMap(tagsOf).map(groupRows)]];
    case "languages":
    case "interests":
      if (joined.includes(section)) return [];
      return tagsOf(section).map((group) => [group.title, [plainRows(group)]]);
    case "accomplishments":
      return [[words.accomplishments, [proseRows(sheet, [listOf(resume.accomplishments)])]]];
    case "projects":
      return resume.projectGroups.map(({ name, projects }) => [
        name === words.projects ? name : `${words.projects}: ${name}`,
        projects.map((project) => projectRows(sheet, project)),
      ]);
    default:
      return resume.history
        .filter(({ topic }) => topic === section)
        .map(({ title, entries }) => [title, entries.map((entry) => entryRows(sheet, entry))]);
  }
}

export function writeResume(sheet: PdfSheet, resume: PdfResume, words: Words): void {
  const { owner, sections } = resume;
  const spanOf = (key: "name" | "label") => [{ text: owner[key] ?? "", lang: owner.langs?.[key] }];
  sheet.write([
    { cells: [sheet.cell(spanOf("name"), STYLES.name, { role: "H1" })] },
    ...(owner.label ? [{ cells: [sheet.cell(spanOf("label"), STYLES.label)] }] : []),
    ...contactRows(sheet, allContacts(owner)),
  ]);
  const parts = sections.flatMap((section) => partsOf(section, sheet, resume, words));
  for (const [title, [first, ...rest]] of parts) {
    if (!first?.length) continue;
    sheet.write([headingRow(sheet, title), ...first]);
    for (const item of rest) sheet.write(item);
  }
}
