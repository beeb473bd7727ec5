// Arranges a resume's header, sections and entries as rows.
import {
  factsOf,
  filledPhrases,
  type Phrase,
  type ResumeDocument,
  type ResumeEntry,
  type ResumeSection,
} from "../../model/resume/resumeDocument";
import { type Part, type Row, type RowSetter, withSpaceAbove } from "./rows";
import type { TextStyle, Theme } from "./theme";

/** A line that heads an entry: parts side by side, and one at the right margin. */
export interface HeadLine {
  parts: Part[];
  right?: Part;
}

/** An entry's lines before its text, and its URLs if they follow the text. */
export interface EntryHead {
  lines: HeadLine[];
  urls: Part[];
}

export interface ArrangedResume {
  /** The rows of a group are kept on one page where possible. */
  groups: Row[][];
  contactLines: Part[][];
  /** With the gap above each. */
  heads: Map<ResumeEntry, EntryHead & { gap: number }>;
}

export const partsOf = (style: TextStyle, ...phrases: (Phrase | undefined)[]): Part[] =>
  filledPhrases(...phrases).map((phrase) => ({ text: [phrase], style }));

/** The ways to set an entry's head, from the densest. */
function headsOf(entry: ResumeEntry, { styles }: Theme, titleStyle: TextStyle, hasDates: boolean) {
  // A title looks like a link only if its URL is not printed too.
  const isPrinted = entry.links.some(({ link }) => link === entry.title.link);
  const style = isPrinted ? { ...titleStyle, linkColor: undefined } : titleStyle;
  const title: Part = { text: [entry.title], style, role: "H3" };
  const details = partsOf(styles.aside, ...entry.details);
  const role = partsOf(styles.role, entry.role);
  const [place] = partsOf(styles.aside, entry.place);
  const [right] = partsOf(styles.body, entry.dates);
  const urls = partsOf(styles.url, ...entry.links);
  const facts = [...details, ...role, ...(place ? [place] : [])];
  const first = { parts: [title, ...details], right };
  const second = role[0]
    ? { parts: [...role, ...urls], right: place }
    : { parts: place ? [place] : [] };
  // In a section with no dates, a URL takes their place, so that the right edge stays straight.
  const [end, inline] = hasDates ? [right, urls] : [urls.at(-1), urls.slice(0, -1)];
  return {
    withUrls: { lines: [{ parts: [title, ...facts, ...inline], right: end }], urls: [] },
    oneLine: { lines: [{ parts: [title, ...facts], right }], urls },
    stacked: { lines: [first, second], urls: role[0] ? [] : urls },
    longTitle: { lines: [{ parts: [title] }, { parts: [...facts, ...urls], right }], urls: [] },
  } satisfies Record<string, EntryHead>;
}

/** All entries of a section are set alike, in the densest way that suits each of them. */
function chooseHeads({ entries, isParsed }: ResumeSection, setter: RowSetter): EntryHead[] {
  const isOneLine = ({ parts, right }: HeadLine) => {
    const [row, next] = setter.flow(parts, right);
    return !next && row?.cells.every(({ lines }) => lines.length <= 1) === true;
  };
  const { theme } = setter;
  // Titles with nothing beside them would be a wall of bold.
  const isBare = entries.every((one) => !(one.dates ?? one.text[0] ?? factsOf(one)[0]));
  const style = isBare ? theme.styles.body : theme.styles.title;
  const hasDates = entries.some(({ dates }) => dates);
  const all = entries.map((entry) => headsOf(entry, theme, style, hasDates));
  // A parser cannot tell where a job of one line ends, unless text follows that line.
  const mayJoin = !isParsed || entries.length === 1 || entries.every(({ text }) => text[0]);
  const dense = (["withUrls", "oneLine"] as const).find(
    (way) => mayJoin && all.every((heads) => heads[way].lines.every(isOneLine)),
  );
  return all.map((heads) => {
    if (dense) return heads[dense];
    const [first] = heads.stacked.lines;
    const hasRoom = first && isOneLine({ ...first, parts: first.parts.slice(0, 1) });
    return hasRoom ? heads.stacked : heads.longTitle;
  });
}

/** Contacts that need two lines read best with the URLs on the second. */
function contactLinesOf({ contacts }: ResumeDocument, setter: RowSetter): Part[][] {
  const partsIn = (phrases: Phrase[]) => partsOf(setter.theme.styles.contact, ...phrases);
  const isWeb = ({ link }: Phrase) => link?.startsWith("http") === true;
  const split = [contacts.filter((one) => !isWeb(one)), contacts.filter(isWeb)].map(partsIn);
  const rowCount = (lines: Part[][]) => lines.flatMap((parts) => setter.flow(parts)).length;
  const whole = [partsIn(contacts)];
  return rowCount(split) === rowCount(whole) ? split : whole;
}

function headerRows({ name, label }: ResumeDocument, contacts: Part[][], setter: RowSetter): Row[] {
  const { styles, isSerif, pitch } = setter.theme;
  const contactRows = contacts.flatMap((parts) => setter.flow(parts));
  const rows = [
    ...setter.flow([{ text: [name], style: styles.name, role: "H1" }]),
    ...setter.flow(partsOf(styles.label, label)),
    ...withSpaceAbove(contactRows, pitch * 0.2),
  ];
  return isSerif ? setter.centred(rows) : rows;
}

export function arrangeResume(document: ResumeDocument, setter: RowSetter): ArrangedResume {
  const { styles, gaps, pitch } = setter.theme;
  const heads: ArrangedResume["heads"] = new Map();

  function entryGroups(section: ResumeSection): Row[][] {
    const chosen = chooseHeads(section, setter);
    const groups = section.entries.map((entry, index) => {
      const { lines = [], urls = [] } = chosen[index] ?? {};
      return [
        ...lines.flatMap(({ parts, right }) => setter.flow(parts, right)),
        ...entry.text.flatMap((block) => setter.blockRows(block)),
        ...setter.flow(urls),
      ];
    });
    const gap = groups.every((rows) => rows.length === 1) ? gaps.line : gaps.entry;
    return section.entries.map((entry, index) => {
      const above = index > 0 || section.text[0] ? gap : 0;
      heads.set(entry, { lines: [], urls: [], ...chosen[index], gap: above });
      return withSpaceAbove(groups[index] ?? [], above);
    });
  }

  function sectionGroups(section: ResumeSection): Row[][] {
    const { heading, text } = section;
    const gap = document.isLetter ? gaps.letterParagraph : gaps.paragraph;
    const [first = [], ...rest] = [
      ...text.map((block, index) => withSpaceAbove(setter.blockRows(block), index > 0 ? gap : 0)),
      ...entryGroups(section),
    ];
    if (!heading) return [withSpaceAbove(first, gaps.letterPart), ...rest];
    const cells = [setter.cell({ text: [heading], style: styles.heading, role: "H2" })];
    const row = { cells, spaceAbove: gaps.section, spaceBelow: gaps.underHeading, hasRule: true };
    return [[row, ...first], ...rest];
  }

  const contactLines = contactLinesOf(document, setter);
  const header = headerRows(document, contactLines, setter);
  // A letter has no headings, so a rule ends its header.
  const rule: Row[] = document.isLetter
    ? [{ cells: [], spaceAbove: pitch / 2, hasRule: true }]
    : [];
  return {
    groups: [[...header, ...rule], ...document.sections.flatMap(sectionGroups)],
    contactLines,
    heads,
  };
}
