// Finds the section headings. A resume's headings are all set alike, so those that are known by
// their words give the style by which the others are found.
import { groupBy } from "../../model/pages/paging";
import { sectionForTitle } from "../sectionTitles";
import {
  bodySizeOf,
  type Cell,
  isSameStyle,
  type Line,
  leadOf,
  type Span,
  spansOf,
  textOf,
  textOfCell,
  wordCount,
} from "./lines";
import { printsContact } from "./text/contactText";
import { type Topic, topicOf } from "./text/headings";
import { findPeriod } from "./text/periodInText";
import { ANYWHERE } from "./text/privatePatterns";
import { DEGREE, endsWithRole, isList } from "./text/vocabulary";

interface Candidate {
  line: Line;
  title: string;
  topic?: Topic;
  lead: Span;
  isUpper: boolean;
  isAlone: boolean;
}

const CORE: Topic[] = ["work", "education", "skills", "projects"];
const PLAIN_HEADING =
  /^((work |professional )?experience|education|(personal |academic |selected |technical )?projects|(technical )?skills|(주요 ?|상세 ?)?(학력|경력) ?(사항)?|나의 스킬|보유 ?기술)$/i;
const MAX_WORDS = 7;
/** Less space than this above a line makes it the second line of a heading. */
export const WRAPPED_GAP = 3;

/** Whether words that name no known topic may still head a section. */
function mayBeOwnTitle(title: string): boolean {
  if (wordCount(title) > MAX_WORDS) return false;
  if (DEGREE.test(title.split(" ")[0] ?? "") && / (in|of) /i.test(title)) return false;
  // "Full Stack Developer" is a job, however it is set.
  if (/^\S+ .*[^s]$/i.test(title) && endsWithRole(title)) return false;
  // A title is published as it is, and a number in it may be a birth date or an address.
  return !/\d\d/.test(title) && !ANYWHERE.some(([, detail]) => title.search(detail) >= 0);
}

function candidateOf(line: Line): Candidate | [] {
  const cells = line.cells.filter(textOfCell);
  // Letter spacing may leave the words of a heading in a cell each.
  const isSpread = cells.length === 2 && PLAIN_HEADING.test(textOf(line));
  const [first, ...rest] = isSpread ? [{ ...(cells[0] as Cell), spans: spansOf(line) }] : cells;
  const lead = first && leadOf(first.spans);
  if (!first || !lead) return [];
  const title = textOfCell(first).replace(/^[^\p{L}\d]+| ※.*|[^\p{L}\d)]+$/gu, "");
  const topic = topicOf(title);
  if (!topic && !mayBeOwnTitle(title)) return [];
  if (title.length < 2 || printsContact(title) || /: ?\S/.test(title)) return [];
  // A heading's first letters may be larger, or of another colour.
  const size = Math.max(...first.spans.map((span) => span.size));
  const isAlone = rest.every((cell) => !/[\p{L}\d]/u.test(textOfCell(cell)));
  // In a form, "Career" may be one label among the contacts.
  if (topic !== "contact" && /@|\d{3}[ -]+\d{4}/.test(rest.map(textOfCell).join())) return [];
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

/** A resume is expected to have these, so their usual headings count however they are set. */
function isExpectedHeading(one: Candidate, lines: Line[], bodySize: number): boolean {
  const { topic, title, line, isAlone, isUpper, lead } = one;
  if (!PLAIN_HEADING.test(title) || (line.marker && !lead.isBold)) return false;
  // These two may also be subheadings of a job.
  if (topic === "projects" || topic === "skills")
    return isAlone && (isUpper || lead.size > bodySize || (!line.marker && /[가-힣]/.test(title)));
  const at = lines.indexOf(line);
  return isAlone || lines.slice(at, at + 3).some((near) => findPeriod(textOf(near)));
}

/** A title that keeps coming back, such as "Key achievements", is a part of each entry. */
function withoutRepeated(all: Candidate[]): Candidate[] {
  const alike = groupBy(all, ({ title }) => [title]);
  return all.filter(
    ({ title, topic }) =>
      (alike.get(title)?.length ?? 0) < 3 || (PLAIN_HEADING.test(title) && topic),
  );
}

/** Adds the first candidate that passes for each topic that has no heading yet. */
function withMissingTopics(
  headings: Candidate[],
  all: Candidate[],
  isHeading: (one: Candidate) => boolean,
): Candidate[] {
  const found = new Set(headings.map(({ topic }) => topic));
  const added = all.filter(
    (one) => !found.has(one.topic) && isHeading(one) && found.add(one.topic),
  );
  return [...headings, ...added];
}

/** `lines` and `candidates` are those of one column. */
function headingsOf(lines: Line[], candidates: Candidate[], bodySize: number): Candidate[] {
  const all = withoutRepeated(candidates);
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
  return withMissingTopics(byStyle, all, (one) => isStrayHeading(one, model, bodySize));
}

export function findHeadings(lines: Line[]): Candidate[] {
  const bodySize = bodySizeOf(lines.flatMap(({ cells }) => cells));
  const columns = groupBy(lines, ({ column }) => [`${column}`]);
  const all = lines.flatMap(candidateOf);
  const candidates = groupBy(all, ({ line }) => [`${line.column}`]);
  const styled = [...columns].flatMap(([column, own]) =>
    headingsOf(own, candidates.get(column) ?? [], bodySize),
  );
  return withMissingTopics(styled, all, (one) => isExpectedHeading(one, lines, bodySize));
}
