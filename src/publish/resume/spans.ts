// Flattens the owner's text into paragraphs of spans, for formats that have no nesting.
import { type Block, elementOf, isBlock, type TextNode } from "../../model/text/richText";

/** A run of text with uniform formatting. */
export interface Span {
  text: string;
  bold?: true;
  italic?: true;
  mono?: true;
  link?: string;
  lang?: string;
}

export type Text = string | Span[];

/** Flattens inline nodes into spans. Block nodes are skipped, for the caller to handle. */
function spansOf(nodes: TextNode[], marks: Omit<Span, "text"> = {}): Span[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string") return { ...marks, text: node };
    if (isBlock(node)) return [];
    const { tag, attributes, children } = node;
    const lang = attributes?.lang ?? marks.lang;
    if (tag === "br") return { text: "\n", lang };
    const spans = spansOf(children, {
      ...marks,
      lang,
      ...(tag === "b" && { bold: true }),
      ...(tag === "em" && { italic: true }),
      ...(tag === "a" && { link: attributes?.href }),
    });
    return attributes?.title
      ? [...spans, { ...marks, lang, text: ` (${attributes.title})` }]
      : spans;
  });
}

export interface Paragraph {
  spans: Span[];
  /** The lists that it is in, from the outermost. */
  lists: ("ul" | "ol")[];
  /** Set on an item's first paragraph: its number, or 0 for a bullet. */
  marker?: number;
  isCode?: boolean;
}

export const markerText = (marker: number, depth: number) =>
  marker ? `${marker}.` : depth > 1 ? "–" : "•";

export function paragraphsOf(
  blocks: Block[],
  lists: Paragraph["lists"] = [],
  outerLang?: string,
): Paragraph[] {
  return blocks.flatMap((block): Paragraph[] => {
    const { tag, children, attributes: { lang = outerLang, value = 0 } = {} } = elementOf(block);
    if (tag === "ul" || tag === "ol") return paragraphsOf(children, [...lists, tag], lang);
    const isCode = tag === "pre";
    const spans = spansOf(children, { lang, mono: isCode || undefined });
    return [
      { spans, lists, isCode, marker: tag === "li" ? value : undefined },
      ...paragraphsOf(children.filter(isBlock), lists, lang),
    ];
  });
}
