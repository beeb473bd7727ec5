// A post or write-up as a tree, built at build time from an allowlist of tags and attributes.
import type { Embed, EmbedKind } from "../embeds/embed";
import type { Picture } from "../site/picture";

export const PHRASE_TAGS = [
  ...["a", "abbr", "b", "br", "code", "del", "em", "ins", "kbd", "mark", "small", "sub", "sup"],
] as const;

export const BLOCK_TAGS = [
  ...["p", "h2", "h3", "h4", "h5", "h6", "hr", "blockquote", "ul", "ol", "li", "dl", "dt", "dd"],
  ...["table", "caption", "thead", "tbody", "tr", "th", "td"],
  ...["figure", "figcaption", "details", "summary"],
] as const;

export const MATH_TAGS = [
  ...["math", "menclose", "mfrac", "mi", "mmultiscripts", "mn", "mo", "mover", "mpadded"],
  ...["mphantom", "mprescripts", "mroot", "mrow", "ms", "mspace", "msqrt", "mstyle", "msub"],
  ...["msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover", "none"],
] as const;

export type CalloutKind = "note" | "tip" | "important" | "warning" | "caution";
export type TokenKind =
  "keyword" | "string" | "comment" | "number" | "name" | "type" | "inserted" | "deleted";

export interface Attributes {
  id?: string;
  href?: string;
  title?: string;
  lang?: string;
  start?: number;
  colSpan?: number;
  rowSpan?: number;
  open?: true;
  "data-align"?: "center" | "right";
}

export interface Element {
  tag: (typeof PHRASE_TAGS)[number] | (typeof BLOCK_TAGS)[number] | "span";
  attributes?: Attributes;
  children: DocumentNode[];
}

export interface MathElement {
  tag: (typeof MATH_TAGS)[number];
  attributes?: Record<string, string>;
  children: DocumentNode[];
}

/** Nodes that have no single HTML equivalent. */
export type Component = { children: DocumentNode[] } & (
  | { tag: "pageLink"; path: string }
  | { tag: "picture"; picture: Picture; width?: number }
  // The children are the text alternative, and are shown if the embed could not be published.
  | { tag: "embed"; embed: Embed }
  | { tag: "listing"; label?: string }
  | { tag: "token"; kind: TokenKind }
  | { tag: "callout"; kind: CalloutKind; title?: string; fold?: "open" | "closed" }
  | { tag: "task"; isDone: boolean }
  | { tag: "footnotes" }
  | { tag: "backlink"; href: string }
);

export type DocumentNode = string | Element | MathElement | Component;

export interface ContentsEntry {
  id: string;
  text: string;
  isNested?: true;
}

export interface Document {
  nodes: DocumentNode[];
  /** Empty for a short document. */
  contents: ContentsEntry[];
  /** The kinds of embed among the nodes. */
  embeds?: EmbedKind[];
  /** Set when the document is not in its page's language. */
  language?: string;
}

type Nested = string | { children: Nested[] };

export function textContentOf(nodes: Nested[]): string {
  return nodes
    .map((node) => (typeof node === "string" ? node : textContentOf(node.children)))
    .join("");
}

export function containsImage(nodes: DocumentNode[], src: string): boolean {
  return nodes.some(
    (node) =>
      typeof node !== "string" &&
      (node.tag === "picture" ? node.picture.src === src : containsImage(node.children, src)),
  );
}
