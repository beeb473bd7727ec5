// Divides the lines at the section headings. A resume's headings are all set alike, so those that
// are known by their words give the style by which the others are found.
import { groupBy } from "../../model/pages/paging";
import { sectionForTitle } from "../sectionTitles";
import {
  bodySizeOf,
  isSameStyle,
  type Line,
  leadOf,
  type Span,
  textOf,
  textOfCell,
  withMarker,
  wordCount,
} from "./lines";
import { CONTACT, printsContact } from "./text/contactText";
import { type Topic, topicOf } from "./text/headings";
import { isList } from "./text/vocabulary";

export interface Section {
  /** Empty for the lines around the name. */
  title: string;
  topic: Topic;
  lines: Line[];
}

interface Candidate {
  line: Line;
  title: string;
  topic?: Topic;
  lead: Span;
  isUpper: boolean;
  isAlone: boolean;
}

const CORE: Topic[] = ["work", "education", "skills", "projects"];
const MAX_WORDS = 7;
/** Less space than this above a line makes it the second line of a heading. */
const WRAPPED_GAP = 3;

function candidateOf(line: Line): Candidate | [] {
  const [first, ...rest] = line.cells.filter(textOfCell);
  const lead = first && leadOf(first.spans);
  if (!first || !lead) return [];
  const title = textOfCell(first).replace(/^[^\p{L}\d]+|[^\p{L}\d)]+$/gu, "");
  const topic = topicOf(title);
  const isTooLong = wordCount(title) > MAX_WORDS && !topic;
  if (isTooLong || title.length < 2 || printsContact(title) || /: ?\S/.test(title)) return [];
  // A heading's first letters may be larger, or of another colour.
  const size = Math.max(...first.spans.map((span) => span.size));
  const isAlone = rest.every((cell) => !/[\p{L}\d]/u.test(textOfCell(cell)));
  const isUpper = /\p{Lu}/u.test(title) && !/\p{Ll}/u.test(title);
  return { line, title, topic, lead: { ...lead, size }, isUpper, isAlone };
}

const isAlike = (one: Candidate, other: Candidate) =>
  isSameStyle(one.lead, other.lead) &&
  (one.isUpper === other.isUpper || /[가-힣]/.test(one.title + other.title)) &&
  !one.line.marker === !other.line.marker;

/** The candidates of the style that most looks like the headings'. */
function bestStyleOf(all: Candidate[], bodySize: number): Candidate[] {
  function scoreOf(group: Candidate[], { lead, isUpper }: Candidate): number {
    const topics = new Set(group.flatMap(({ topic }) => topic ?? []));
    const core = CORE.filter((topic) => topics.has(topic)).length;
    const share = group.filter(({ topic }) => topic).length / group.length;
    return core * 2 + topics.size + share * 2 + Math.min(6, lead.size - bodySize) + Number(isUpper);
  }
  const styles = all
    .filter(({ topic }) => topic)
    .map((model) => {
      const group = all.filter((other) => isAlike(model, other));
      return { group, score: scoreOf(group, model) };
    });
  return styles.sort((a, b) => b.score - a.score)[0]?.group ?? [];
}

/** In a file that was formatted by hand, a heading may differ from the rest. */
function isStrayHeading(one: Candidate, model: Candidate, bodySize: number): boolean {
  const { topic, isAlone, lead, isUpper, line } = one;
  const isLarge = lead.size > bodySize + 1.5;
  const isAsLarge = lead.size >= model.lead.size - 1 && (lead.isBold || isUpper || isLarge);
  if (!topic || !isAlone || line.marker) return false;
  if (CORE.includes(topic)) return isAsLarge || (isLarge && lead.isBold === true);
  const isAsUpper = isUpper && model.isUpper && lead.size >= model.lead.size;
  return isAsLarge && (isLarge || isAsUpper || topic === "references" || topic === "private");
}

function headingsOf(lines: Line[], bodySize: number): Candidate[] {
  const all = lines.flatMap(candidateOf);
  const best = bestStyleOf(all, bodySize);
  const known = best.filter(({ topic }) => topic);
  const [model] = known;
  if (!model) return [];
  const inMargin = known.filter(({ isAlone }) => !isAlone).length > known.length / 2;
  const placed = best.filter((one) =>
    inMargin ? Math.abs(one.line.left - model.line.left) < 40 : one.isAlone,
  );

  // A line right under a heading is an entry. If that has the style too, only the words count.
  const isEntry = ({ line }: Candidate, at: number) =>
    !inMargin &&
    line.gap >= WRAPPED_GAP &&
    placed[at - 1]?.topic &&
    lines[lines.indexOf(line) - 1] === placed[at - 1]?.line;
  const isShared = placed.some((one, at) => !one.topic && isEntry(one, at));
  const isOwnStyle =
    !isShared && known.length >= placed.length * (model.lead.size > bodySize * 1.15 ? 0.3 : 0.55);
  const byStyle = placed.filter((one, at) => {
    if (one.topic) return !(isShared && isEntry(one, at));
    return isOwnStyle
      ? !isList(one.title) || one.isUpper
      : one.isUpper && sectionForTitle(one.title);
  });
  const found = new Set(byStyle.map(({ topic }) => topic));
  const strays = all.filter(
    (one) => !found.has(one.topic) && isStrayHeading(one, model, bodySize) && found.add(one.topic),
  );
  return [...byStyle, ...strays];
}

/** "Profile" heads a summary, or else a list of links. */
function withTopicOfLinks(section: Section): Section {
  const texts = section.lines.map(textOf);
  const isLinks =
    texts.some(printsContact) && texts.every((text) => wordCount(text.replace(CONTACT, "")) <= 2);
  return isLinks && /^(summary|own)$/.test(section.topic)
    ? { ...section, topic: "contact" }
    : section;
}

export function sectionsOf(lines: Line[], nameLine: Line | undefined): Section[] {
  const bodySize = bodySizeOf(lines.flatMap(({ cells }) => cells));
  const columns = groupBy(
    lines.filter((line) => line !== nameLine),
    ({ column }) => [`${column}`],
  );
  const headings = new Map(
    [...columns.values()]
      .flatMap((column) => headingsOf(column, bodySize))
      .map((one) => [one.line, one]),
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
    const isSecondLine =
      above && headings.has(above) && above.column === line.column && line.gap < WRAPPED_GAP;
    if (last && isSecondLine) {
      last.title += ` ${heading.title}`;
      last.topic = topicOf(last.title) ?? last.topic;
      last.lines.push(...beside);
    } else sections.push({ title: heading.title, topic: topic ?? "own", lines: beside });
  }
  return sections.map(withTopicOfLinks);
}
