import { plainText, type TextNode } from "../../model/text/richText";

/** A paragraph or list item: the intermediate form between another tool's markup and Hompy's. */
export interface RichLine {
  nodes: TextNode[];
  /** A list item's marker: "-", or a number such as "2.". */
  marker?: string;
  depth: number;
}

const TYPED_MARKER = /^\s*(?:[-*–] +|[•▪◦●■➢➤►▸‣∙·]\s*|([1-9]\d?)[.)] +(?!\d+\.))/u;

export const plainTextOf = (nodes: TextNode[]) => plainText([nodes]);

/** A paragraph, or a list item if the text starts with a typed bullet or number. */
export function lineOf(nodes: TextNode[], depth = 0): RichLine {
  const [first, ...rest] = nodes;
  const [typed, number] = (typeof first === "string" && TYPED_MARKER.exec(first)) || [];
  if (typed === undefined) return { nodes, depth };
  const marker = number ? `${number}.` : "-";
  return { nodes: [String(first).slice(typed.length), ...rest], marker, depth };
}

export const paragraph = (text: string | undefined): RichLine[] =>
  text ? [{ nodes: [text], depth: 0 }] : [];

export function linksIn(nodes: TextNode[]): string[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string") return [];
    return node.attributes?.href ?? linksIn(node.children);
  });
}
