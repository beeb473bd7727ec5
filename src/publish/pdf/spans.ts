import { isBlock, type TextNode } from "../../model/text/richText";

/** A run of text with uniform formatting. */
export interface PdfSpan {
  text: string;
  bold?: true;
  italic?: true;
  mono?: true;
  link?: string;
  lang?: string;
}

export type Text = string | PdfSpan[];

/** Flattens inline nodes into spans. Block nodes are skipped, for the caller to handle. */
export function spansOf(nodes: TextNode[], marks: Omit<PdfSpan, "text"> = {}): PdfSpan[] {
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
