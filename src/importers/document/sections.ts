// Divides the lines at the section headings.
import { sectionForTitle } from "../sectionTitles";
import { findHeadings, WRAPPED_GAP } from "./findHeadings";
import { type Line, textOf, textOfCell, withMarker, wordCount } from "./lines";
import { hasPrivateLabel } from "./privateText";
import { CONTACT, printsContact } from "./text/contactText";
import { type Topic, topicOf } from "./text/headings";
import { isPrivateTitle } from "./text/privatePatterns";
import { isSentence } from "./text/vocabulary";

export interface Section {
  /** Empty for the lines around the name. */
  title: string;
  topic: Topic;
  lines: Line[];
}

/** "Profile" may head a summary, a list of links or a form of personal details. */
function topicByContent({ title, topic, lines }: Section): Topic {
  if (topic !== "summary" && topic !== "own") return topic;
  const texts = lines.map(textOf);
  if (isPrivateTitle(title) || (/^personal\b/i.test(title) && lines.some(hasPrivateLabel)))
    return "private";
  const isLinks =
    texts.some(printsContact) && texts.every((text) => wordCount(text.replace(CONTACT, "")) <= 2);
  const isDetails = /^(details|info|personal|location)$/i.test(title) && !texts.some(isSentence);
  return isLinks || isDetails ? "contact" : topic;
}

export function sectionsOf(lines: Line[], nameLine: Line | undefined): Section[] {
  const headings = new Map(
    findHeadings(lines.filter((line) => line !== nameLine)).map((one) => [one.line, one]),
  );
  const sections: Section[] = [];
  for (const [index, line] of lines.entries()) {
    const [heading, above, last] = [headings.get(line), lines[index - 1], sections.at(-1)];
    const topic = heading && (heading.topic ?? sectionForTitle(heading.title));
    // The headline under the name may be set like a heading.
    if (!heading || (above === nameLine && !topic)) {
      const isTop = line === nameLine || line.column !== above?.column;
      if (isTop) sections.push({ title: "", topic: "contact", lines: [line] });
      else last?.lines.push(line);
      continue;
    }
    const cells = heading.isAlone ? [] : line.cells.filter(textOfCell).slice(1);
    const beside = cells[0] ? [withMarker({ ...line, cells, left: cells[0].left })] : [];
    // A heading in the margin may hang lower than the first line beside it.
    const isBeside = line.gap < -WRAPPED_GAP && (above?.left ?? 0) > (line.cells[0]?.right ?? 0);
    if (isBeside && last && last.lines.at(-1) === above) beside.unshift(...last.lines.splice(-1));
    const isSecondLine =
      above && headings.has(above) && above.column === line.column && line.gap < WRAPPED_GAP;
    if (last && isSecondLine) {
      last.title += ` ${heading.title}`;
      last.topic = topicOf(last.title) ?? last.topic;
      last.lines.push(...beside);
    } else sections.push({ title: heading.title, topic: topic ?? "own", lines: beside });
  }
  // Beside 학력, 교육 lists training courses.
  const hasSchools = sections.some(({ title }) => title.includes("학력"));
  for (const section of hasSchools ? sections : []) {
    if (section.topic === "education" && /^(?!.*학력).*교육/.test(section.title))
      section.topic = "own";
  }
  return sections.map((section) => ({ ...section, topic: topicByContent(section) }));
}
