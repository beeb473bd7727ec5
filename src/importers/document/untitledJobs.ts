// Finds the jobs of a resume that has no heading for them, or whose heading is a text box apart.
import type { ResumeDraft } from "../draft";
import { isText, rowOf } from "./entries/rows";
import { textOf } from "./lines";
import type { Section } from "./sections";
import { FULL_DATE } from "./text/privatePatterns";
import { ROLE } from "./text/vocabulary";

/** How many lines of a job's head may stand above its dates. */
const REACH = 2;

/** Where the first job starts, in a section that has at least two with dates and a role. */
function startOf({ topic, lines }: Section): number | undefined {
  if (!/^(contact|summary|skills)$/.test(topic)) return undefined;
  const rows = lines.map(rowOf);
  const [first, second] = rows.flatMap((row, at) => {
    const near = rows.slice(Math.max(0, at - 1), at + 1).filter((one) => !isText(one));
    const hasRole = near.some(({ line }) => ROLE.test(textOf(line)));
    return row.period?.startDate && !isText(row) && hasRole ? at : [];
  });
  if (first === undefined || second === undefined) return undefined;
  // Contacts among the jobs are a sidebar's, whose address only a section of contacts withholds.
  const isContact = (text: string) =>
    /@\S|linkedin/i.test(text) || /^\+?(\d[ ().-]*){9,}$/.test(text) || FULL_DATE.test(text);
  if (lines.slice(first).map(textOf).some(isContact)) return undefined;
  // The section's own first line is the name, or stays under its heading.
  const bold = rows.findIndex(
    ({ line, lead }, at) => at > 0 && at >= first - REACH && !line.marker && lead?.isBold,
  );
  return bold > 0 && bold < first ? bold : first;
}

export function withUntitledJobs(draft: ResumeDraft, sections: Section[]): Section[] {
  if (sections.some(({ topic, lines }) => topic === "work" && lines[0])) return sections;
  return sections.flatMap((section) => {
    const [start, { lines }] = [startOf(section), section];
    if (start === undefined) return section;
    draft.advice.add("No heading says where your jobs are, so they were found by their dates.");
    const jobs: Section = { title: "Experience", topic: "work", lines: lines.slice(start) };
    return [{ ...section, lines: lines.slice(0, start) }, jobs];
  });
}
