// Reads a resume from the lines of a PDF or a Word file.
import { PlainError } from "../../model/build/problems";
import { quoted, type ResumeDraft, SECTIONS } from "../draft";
import { addItem } from "../items";
import { hasContact } from "../privateDetails";
import { addTitledText, addToSummary, noteMove } from "../sectionTitles";
import { unplacedBy } from "./accounting";
import { richLinesOf } from "./entries/commonFields";
import { itemsOf } from "./entries/readEntries";
import { type Row, rowOf } from "./entries/rows";
import { HeaderReader } from "./header";
import { checkLines } from "./limits";
import { type DocumentText, type Line, spansOf, textOf, UNREADABLE } from "./lines";
import { findName } from "./name";
import { withoutPrivateText } from "./privateText";
import { type Section, sectionsOf } from "./sections";
import { addKeywordSection } from "./skills";
import { withoutSpreading } from "./spreadHangul";
import { CONTACT } from "./text/contactText";
import { withUntitledJobs } from "./untitledJobs";

const NO_RESUME =
  "No resume was found in it: it has no name with an email address, and no heading such as Experience or Education.";

function addEntries(draft: ResumeDraft, section: Section): void {
  const { title, topic } = section;
  for (const [target, items] of itemsOf(section)) {
    const key = SECTIONS.find((one) => one === target);
    for (const item of items) addItem(draft, key ?? { title }, item);
  }
  const key = SECTIONS.find((one) => one === topic);
  if (key && / (and|&) /i.test(title)) noteMove(draft, title, key);
}

function addSection(draft: ResumeDraft, section: Section): void {
  const { title, topic, lines } = section;
  const isHead = ({ isProse, period, line, lead }: Row) =>
    !isProse && (period ?? (!line.marker && lead?.isBold));
  if (topic === "summary") addToSummary(draft, richLinesOf(lines));
  else if (/^(skills|languages|interests)$/.test(topic)) addKeywordSection(draft, section);
  else if (topic === "own" && !lines.map(rowOf).some(isHead))
    addTitledText(draft, title, richLinesOf(lines));
  else addEntries(draft, section);
}

/** Of a section of personal details, only the contacts are read. */
function contactsIn(draft: ResumeDraft, { title, lines }: Section): Line[] {
  draft.leaveOut("private", `the section ${quoted(title)}, but for its contacts`);
  const isContact = (text: string) => /[@/+]|^0|\.\p{L}/u.test(text);
  return lines.flatMap((line) => {
    const [cell, style] = [line.cells[0], line.cells[0]?.spans[0]];
    const printed = (textOf(line).match(CONTACT) ?? [])
      .filter(isContact)
      .map((text) => ({ text, link: undefined }));
    const linked = spansOf(line).flatMap(({ link }) => (link ? { text: "", link } : []));
    if (!cell || !style || !(printed[0] ?? linked[0])) return [];
    return {
      ...line,
      cells: [...printed, ...linked].map((one) => ({ ...cell, spans: [{ ...style, ...one }] })),
    };
  });
}

/** The lines of a section that may be written anywhere. */
function publicLines(draft: ResumeDraft, section: Section): Line[] {
  const lines = withoutPrivateText(draft, section.lines, section.topic);
  if (section.topic === "private") return contactsIn(draft, { ...section, lines });
  const isOthers =
    section.topic === "references" &&
    lines.some(
      (line) => hasContact(textOf(line)) || /\bon request|upon request/i.test(textOf(line)),
    );
  if (isOthers)
    draft.leaveOut("private", `the section ${quoted(section.title)}, which names referees`);
  return isOthers ? [] : lines;
}

export function importDocument(
  draft: ResumeDraft,
  { lines: given, skipped, scannedPages }: DocumentText,
): void {
  checkLines(given);
  const lines = given.map(withoutSpreading);
  const found = findName(lines);
  const sections = withUntitledJobs(draft, sectionsOf(lines, found?.line));
  draft.basics.name = found?.name;
  if (found && !found.isCertain) draft.guess(draft.basics, "that this is your name");

  const header = new HeaderReader(draft);
  for (const section of sections) {
    const own = publicLines(draft, section);
    const isContact = section.topic === "contact" || section.topic === "private";
    const read = () =>
      isContact ? header.read(own) : addSection(draft, { ...section, lines: own });
    draft.unplaced.push(...unplacedBy(draft, own, isContact, read));
  }
  if (!draft.basics.email && sections.every(({ title }) => !title)) throw new PlainError(NO_RESUME);

  const { margins, hidden } = skipped;
  if (margins > 0) draft.leaveOut("noPlace", "page numbers and running headers", margins);
  if (hidden > 0) draft.leaveOut("hidden", "hidden text", hidden);
  if (lines.some((line) => textOf(line).includes(UNREADABLE))) {
    draft.advice.add(
      `The PDF does not tell what some of its characters are. Replace each ${UNREADABLE}.`,
    );
  }
  for (const page of scannedPages) {
    draft.advice.add(`Page ${page} has no text. If it is a scan, type what it says.`);
  }
  const text = lines.map(textOf).join("");
  if (text.replace(/[^가-힣]/g, "").length * 4 > text.replace(/\P{L}/gu, "").length)
    draft.setLocale("ko");
}
