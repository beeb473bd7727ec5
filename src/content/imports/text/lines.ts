import { plainText, type TextNode } from "../../../model/richText";

/** A paragraph or a list item, on its way from another tool's markup to Hompy's. */
export interface Line {
  nodes: TextNode[];
  /** Of a list item: "-" or its number, as "2.". */
  marker?: string;
  /** How many list items it is inside. */
  depth: number;
}

const TYPED_MARKER = /^\s*(?:[-*–] +|[•▪◦●■➢➤►▸‣∙·]\s*|([1-9]\d?)[.)] +(?!\d+\.))/u;

export const lettersOf = (nodes: TextNode[]) => plainText([nodes]);

/** A paragraph, or an item if its owner typed a bullet or a number before it. */
export function lineOf(nodes: TextNode[], depth = 0): Line {
  const [first, ...rest] = nodes;
  const [typed, number] = (typeof first === "string" && TYPED_MARKER.exec(first)) || [];
  if (typed === undefined) return { nodes, depth };
  const marker = number ? `${number}.` : "-";
  return { nodes: [String(first).slice(typed.length), ...rest], marker, depth };
}

export const paragraph = (text: string | undefined): Line[] =>
  text ? [{ nodes: [text], depth: 0 }] : [];

export function linksIn(nodes: TextNode[]): string[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string") return [];
    return node.attributes?.href ?? linksIn(node.children);
  });
}
