import { tagLineOf } from "../../model/i18n/languages";
import { shortUrl } from "../../model/site/contacts";
import type { Contact, Entry, Project, TagSection } from "../../model/site/site";
import { type Block, elementOf, isBlock, type TextNode, withLang } from "../../model/text/richText";
import { type PdfSheet, type Row, SHADE_PADDING, type TextStyle } from "./sheet";
import { spansOf, type Text } from "./spans";

const ACCENT = "#0c6a8c";

export const STYLES = {
  name: { font: "bold", size: 24, color: "#2b3a5c" },
  label: { font: "regular", size: 12, color: "#4a5568" },
  heading: { font: "bold", size: 12.5, color: ACCENT },
  title: { font: "bold", size: 11, color: "#1a202c" },
  body: { font: "regular", size: 10.5, color: "#2d3748", linkColor: ACCENT },
  aside: { font: "regular", size: 10.5, color: "#5a6578" },
  contact: { font: "regular", size: 9.5, color: "#5a6578", linkColor: ACCENT },
  code: { font: "regular", size: 9, color: "#1a202c", shade: "#eef1f5" },
  footer: { font: "regular", size: 8, color: "#5a6578" },
} satisfies Record<string, TextStyle>;

const GAP = 14;
const BULLET_INDENT = 11;
const NUMBER_INDENT = 18;
const TAG_LABEL_WIDTH = 138;
const SPACE_ABOVE_ITEM = 6;

export function contactRows(sheet: PdfSheet, contacts: Contact[], spaceAbove = 5): Row[] {
  const rows: Row[] = [];
  let indent = Number.POSITIVE_INFINITY;
  for (const contact of contacts) {
    const width = sheet.widthOf([contact], STYLES.contact);
    if (indent + width >= sheet.width) {
      rows.push({ cells: [], spaceAbove: rows.length === 0 ? spaceAbove : 0 });
      indent = 0;
    }
    rows.at(-1)?.cells.push(sheet.cell([contact], STYLES.contact, { indent }));
    indent += width + GAP;
  }
  return rows;
}

export function headingRow(sheet: PdfSheet, text: string): Row {
  const cells = [sheet.cell(text, STYLES.heading, { role: "H2" })];
  return { cells, spaceAbove: 16, rule: "#b5d3e3" };
}

function itemOfList(sheet: PdfSheet, item: TextNode, indent: number, outer?: string): Row[] {
  if (typeof item === "string") return [];
  const { value: number, lang = outer } = item.attributes ?? {};
  const inner = indent + (number ? NUMBER_INDENT : BULLET_INDENT);
  const marker = number ? `${number}.` : indent > 0 ? "–" : "•";
  const cells = [
    sheet.cell(marker, STYLES.aside, { indent }),
    sheet.cell(spansOf(item.children, { lang }), STYLES.body, { indent: inner }),
  ];
  return [
    { cells },
    ...item.children.filter(isBlock).flatMap((block) => blockRows(sheet, block, inner, lang)),
  ];
}

function blockRows(sheet: PdfSheet, block: Block, indent = 0, outer?: string): Row[] {
  const { tag, children, attributes: { lang = outer } = {} } = elementOf(block);
  if (tag === "ul" || tag === "ol")
    return children.flatMap((item) => itemOfList(sheet, item, indent, lang));
  const spans = spansOf(children, { lang, mono: tag === "pre" || undefined });
  if (tag !== "pre") return [{ cells: [sheet.cell(spans, STYLES.body, { indent })] }];
  const placing = { role: "Code", indent: indent + SHADE_PADDING, inset: SHADE_PADDING } as const;
  return [{ cells: [sheet.cell(spans, STYLES.code, placing)], spaceAbove: 3, spaceBelow: 3 }];
}

function withSpaceAbove([first, ...rest]: Row[], spaceAbove: number): Row[] {
  return first ? [{ ...first, spaceAbove: spaceAbove + (first.spaceAbove ?? 0) }, ...rest] : [];
}

export function proseRows(sheet: PdfSheet, blocks: Block[]): Row[] {
  return blocks.flatMap((block, index) =>
    withSpaceAbove(blockRows(sheet, block), index === 0 ? SPACE_ABOVE_ITEM : 3),
  );
}

function textRows(sheet: PdfSheet, text: Block[]): Row[] {
  return text.flatMap((block) => withSpaceAbove(blockRows(sheet, block), 1));
}

function itemRows(sheet: PdfSheet, title: Text, aside: Text | undefined, text: Block[]): Row[] {
  const asideWidth = aside ? Math.min(sheet.widthOf(aside, STYLES.aside) + 1, sheet.width / 2) : 0;
  const cells = [
    sheet.cell(title, STYLES.title, { role: "H3", inset: asideWidth + GAP }),
    ...(aside ? [sheet.cell(aside, STYLES.aside, { indent: sheet.width - asideWidth })] : []),
  ];
  return [{ cells, spaceAbove: SPACE_ABOVE_ITEM }, ...textRows(sheet, text)];
}

/** Shows URLs as text, because a printed link cannot be clicked. */
function urlRows(sheet: PdfSheet, links: string[]): Row[] {
  return contactRows(
    sheet,
    links.map((link) => ({ text: shortUrl(link), link })),
    0,
  );
}

export function entryRows(sheet: PdfSheet, { title, lang, url, text, ...entry }: Entry): Row[] {
  const subtitle = entry.subtitle ? [withLang(entry.subtitle, entry.subtitleLang, "p")] : [];
  const head = itemRows(sheet, [{ text: title, link: url, lang }], entry.dates, subtitle);
  return [...head, ...urlRows(sheet, url ? [url] : []), ...textRows(sheet, text)];
}

export function projectRows(sheet: PdfSheet, project: Project): Row[] {
  const { title, lang, byline, bylineLang, text, links } = project;
  const tags = project.tags.length > 0 ? [tagLineOf(project)] : undefined;
  const blocks = byline ? [withLang(byline, bylineLang, "p"), ...text] : text;
  const urls = links.map(({ url }) => url);
  return [...itemRows(sheet, [{ text: title, lang }], tags, blocks), ...urlRows(sheet, urls)];
}

export function tagRows(sheet: PdfSheet, group: TagSection): Row[] {
  const title = [{ text: group.title, lang: group.lang }];
  const label = { ...STYLES.title, size: STYLES.body.size };
  const cells = [
    sheet.cell(title, label, { role: "H3", inset: sheet.width - TAG_LABEL_WIDTH + GAP / 2 }),
    sheet.cell([tagLineOf(group)], STYLES.body, { indent: TAG_LABEL_WIDTH }),
  ];
  return [{ cells, spaceAbove: 4 }];
}
