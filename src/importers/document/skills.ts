// Reads the sections that are lists of words: skills, languages and interests.
import type { ResumeDraft } from "../draft";
import { keywordsOf } from "../sectionTitles";
import {
  isSameStyle,
  type Line,
  leadOf,
  type Span,
  spansOf,
  textOf,
  textOfCell,
  textOfSpans,
  wordCount,
} from "./lines";
import type { Section } from "./sections";
import { isList, isSentence } from "./text/vocabulary";

interface Group {
  label?: string;
  keywords: string[];
}

const SPOKEN =
  /\b(english|korean|spanish|french|german|chinese|mandarin|japanese|hindi|arabic|portuguese|russian|italian|native|fluent|toeic|toefl|ielts)\b|한국어|영어|일본어|중국어|토익/i;
const LANGUAGES_LABEL = /^(spoken |foreign )?languages?$|^(언어|외국어)$/i;
const LABEL = /^([^:,]{1,45}?|[^:]{1,60}\)) ?(?::-?|：)(?!\/)(.*)$/;

const SEPARATED = /[,•·|]/;

function listOf(text: string): string[] {
  // One dash leads to a level, and several separate.
  const dotted =
    / - .* - /.test(text) && !text.includes(",") ? text.replaceAll(" - ", " • ") : text;
  const parts = dotted.split(/ ?[•·∙⋅|] ?(?![^(]*\))| \/ (?![^(]*\))/);
  // A sentence is kept whole.
  const words = parts.flatMap((part) =>
    isSentence(part) && wordCount(part) > 4 * part.split(",").length ? part : keywordsOf(part),
  );
  // In a list, "Excel and Word" is two skills, but "Data Structures and Algorithms" may be one.
  const last = /^(\S+) and (\p{Lu}\S*)$/u.exec(words.at(-1)?.trim() ?? "")?.slice(1);
  return (last ? words.toSpliced(-1, 1, ...last) : words)
    .map((word) => word.trim().replace(/^(and|&) |(?<=[\p{L}\d)+#]{2})\.$/gu, ""))
    .filter((word) => /[\p{L}\d]/u.test(word));
}

function boldOpeningOf(spans: Span[]): string {
  const lead = leadOf(spans);
  const end = spans.findIndex((span) => /[\p{L}\d]/u.test(span.text) && !isSameStyle(lead, span));
  return lead?.isBold && end > 0 ? textOfSpans(spans.slice(0, end)).trim() : "";
}

/** Whether a line is set as the heading of the next. */
function headsList(line: Line, next: Line): boolean {
  const [lead, below] = [line, next].map((one) => leadOf(spansOf(one)));
  if (!lead || !below || lead.size < below.size) return !line.marker && next.marker !== undefined;
  const standsOut = !isSameStyle(lead, below) && (lead.isBold || lead.size > below.size);
  return standsOut || (!line.marker && next.marker !== undefined);
}

/** The label that a line starts with, and the texts that follow it. */
function splitLabel(
  line: Line,
  next: Line | undefined,
): [label: string | undefined, texts: string[]] {
  const [first = "", ...rest] = line.cells.map(textOfCell).filter(Boolean);
  const [, label, after = ""] = LABEL.exec(first) ?? [];
  if (label) return [label, [after, ...rest]];
  const bold = boldOpeningOf(spansOf(line));
  const isBesideList =
    rest[0] !== "•" && rest.some((cell) => SEPARATED.test(cell)) && !first.includes(",");
  if (rest[0] && !isList(first) && (bold === first || isBesideList)) return [first, rest];
  const afterBold = first.slice(bold.length);
  if (bold && !/[,|]|\($/.test(bold) && first.startsWith(bold) && !/^ ?[,•·(|]/.test(afterBold)) {
    return [bold.replace(/ ?[–—-]$/, ""), [afterBold.replace(/^ ?[–—-] /, ""), ...rest]];
  }
  const [, dashed, list = ""] = /^([^,]{2,30}?) [–—-] (.+,.+)/.exec(first) ?? [];
  if (dashed) return [dashed, [list, ...rest]];
  const isShort = !rest[0] && !SEPARATED.test(first) && wordCount(first) <= 6;
  return isShort && next && headsList(line, next) ? [first, []] : [undefined, [first, ...rest]];
}

/** Two labelled lists may stand side by side. */
function withOneLabel(line: Line): Line[] {
  const at = line.cells.findIndex(
    (cell, index) => index > 0 && /^[^:,]{2,30}: \S/.test(textOfCell(cell)),
  );
  if (at < 0) return [line];
  return [
    { ...line, cells: line.cells.slice(0, at) },
    ...withOneLabel({ ...line, cells: line.cells.slice(at) }),
  ];
}

function groupsOf(lines: Line[]): Group[] {
  const groups: Group[] = [];
  let [isOpen, left] = [false, 0];
  for (const [index, line] of lines.entries()) {
    const [label, cells] = splitLabel(line, lines[index + 1]);
    const [keywords, last] = [cells.flatMap(listOf), groups.at(-1)];
    const continues =
      last &&
      !label &&
      (isOpen ||
        !last.label ||
        (!line.marker && line.left > left + 5) ||
        /,$/.test(textOf(lines[index - 1] as Line)));
    if (continues) last.keywords.push(...keywords);
    else {
      groups.push({ label: label?.trim(), keywords });
      [isOpen, left] = [keywords.length === 0, line.left];
    }
  }
  return groups;
}

function addLanguages(draft: ResumeDraft, { label, keywords }: Group): void {
  // In "English: fluent", the label is the language.
  if (label && !LANGUAGES_LABEL.test(label)) {
    draft.add("languages", { language: label, fluency: keywords.join(", ") });
    return;
  }
  for (const word of keywords) {
    const [, language = word, inBrackets, afterDash] =
      /^(.+?)(?: ?\((.+)\)| [–—-] (.+))$/.exec(word) ?? [];
    draft.add("languages", { language, fluency: inBrackets ?? afterDash });
  }
}

export function addKeywordSection(draft: ResumeDraft, { topic, lines }: Section): void {
  const hasSpoken = lines.some((line) => SPOKEN.test(textOf(line)));
  for (const group of groupsOf(lines.flatMap(withOneLabel))) {
    const { label = "", keywords } = group;
    const isSpoken = LANGUAGES_LABEL.test(label) && keywords.some((word) => SPOKEN.test(word));
    if (isSpoken || (topic === "languages" && hasSpoken)) addLanguages(draft, group);
    else if (
      /^(interests|hobbies|관심 분야|취미)$/i.test(label) ||
      (topic === "interests" && !label)
    ) {
      for (const name of keywords) draft.add("interests", { name });
    } else draft.add(topic === "interests" ? topic : "skills", { name: group.label, keywords });
  }
}
