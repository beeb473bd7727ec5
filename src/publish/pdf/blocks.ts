import { type Contact, shortAddress } from "../../model/contacts";
import { type Block, isList, type RichText } from "../../model/richText";
import type { Entry, Project, TagSection } from "../../model/site";
import type { Row, Sheet, TextStyle } from "./sheet";

const ACCENT = "#0c6a8c";

export const STYLES = {
  name: { font: "bold", size: 24, color: "#2b3a5c" },
  label: { font: "regular", size: 12, color: "#4a5568" },
  heading: { font: "bold", size: 12.5, color: ACCENT },
  title: { font: "bold", size: 11, color: "#1a202c" },
  body: { font: "regular", size: 10.5, color: "#2d3748", linkColor: ACCENT },
  aside: { font: "regular", size: 10.5, color: "#5a6578" },
  contact: { font: "regular", size: 9.5, color: "#5a6578", linkColor: ACCENT },
  footer: { font: "regular", size: 8, color: "#5a6578" },
} satisfies Record<string, TextStyle>;

const GAP = 14;
const BULLET_INDENT = 11;
const TAG_LABEL_WIDTH = 138;
const SPACE_ABOVE_ITEM = 6;

export function contactRows(sheet: Sheet, contacts: Contact[]): Row[] {
  const rows: Row[] = [];
  let indent = Number.POSITIVE_INFINITY;
  for (const contact of contacts) {
    const width = sheet.widthOf([contact], STYLES.contact);
    if (indent + width >= sheet.width) {
      rows.push({ cells: [], spaceAbove: rows.length === 0 ? 5 : 0 });
      indent = 0;
    }
    rows.at(-1)?.cells.push(sheet.cell([contact], STYLES.contact, { indent }));
    indent += width + GAP;
  }
  return rows;
}

export function headingRow(sheet: Sheet, text: string): Row {
  const cells = [sheet.cell(text, STYLES.heading, { role: "H2" })];
  return { cells, spaceAbove: 16, rule: "#b5d3e3" };
}

function blockRows(sheet: Sheet, block: Block): Row[] {
  if (!isList(block)) return [{ cells: [sheet.cell(block, STYLES.body)] }];
  return block.items.map((item) => ({
    cells: [
      sheet.cell("•", STYLES.aside),
      sheet.cell(item, STYLES.body, { indent: BULLET_INDENT }),
    ],
  }));
}

function withSpaceAbove([first, ...rest]: Row[], spaceAbove: number): Row[] {
  return first ? [{ ...first, spaceAbove }, ...rest] : [];
}

export function proseRows(sheet: Sheet, blocks: Block[]): Row[] {
  return blocks.flatMap((block, index) =>
    withSpaceAbove(blockRows(sheet, block), index === 0 ? SPACE_ABOVE_ITEM : 3),
  );
}

function itemRows(sheet: Sheet, title: RichText, aside: string | undefined, text: Block[]): Row[] {
  const asideWidth = aside ? Math.min(sheet.widthOf(aside, STYLES.aside) + 1, sheet.width / 2) : 0;
  const cells = [
    sheet.cell(title, STYLES.title, { role: "H3", inset: asideWidth + GAP }),
    ...(aside ? [sheet.cell(aside, STYLES.aside, { indent: sheet.width - asideWidth })] : []),
  ];
  const rows = text.flatMap((block) => withSpaceAbove(blockRows(sheet, block), 1));
  return [{ cells, spaceAbove: SPACE_ABOVE_ITEM }, ...rows];
}

export function entryRows(sheet: Sheet, { title, subtitle, dates, url, text }: Entry): Row[] {
  const blocks = [...(subtitle ? [subtitle] : []), ...text];
  return itemRows(sheet, [{ text: title, link: url }], dates, blocks);
}

export function projectRows(sheet: Sheet, { title, language, byline, text, link }: Project): Row[] {
  const rows = itemRows(sheet, title, language, [...(byline ? [byline] : []), ...text]);
  if (!link) return rows;
  return [...rows, { cells: [sheet.cell([{ text: shortAddress(link), link }], STYLES.contact)] }];
}

export function tagRows(sheet: Sheet, { title, tags }: TagSection): Row[] {
  const label = { ...STYLES.title, size: STYLES.body.size };
  const cells = [
    sheet.cell(title, label, { role: "H3", inset: sheet.width - TAG_LABEL_WIDTH + GAP / 2 }),
    sheet.cell(tags.join(", "), STYLES.body, { indent: TAG_LABEL_WIDTH }),
  ];
  return [{ cells, spaceAbove: 4 }];
}
