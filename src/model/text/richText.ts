// An owner's text as a tree, built at build time from an allowlist of tags and attributes.
import { sharedLang } from "../i18n/languages";

export type InlineTag = "a" | "b" | "em" | "code" | "br" | "span";
export type BlockTag = "p" | "ul" | "ol" | "li" | "pre";

export interface TextAttributes {
  href?: string;
  title?: string;
  /** "no" on a link whose text is its URL. */
  translate?: "no";
  /** An ordered list item's number. */
  value?: number;
  lang?: string;
}

export interface TextElement {
  tag: InlineTag | BlockTag;
  attributes?: TextAttributes;
  children: TextNode[];
}

export type TextNode = string | TextElement;

/** A line of text with inline formatting. */
export type RichText = string | TextNode[];

/** A paragraph, a list or a code block. A string is an unformatted paragraph. */
export type Block = TextNode;

export const RIGHT_TO_LEFT =
  /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;

export function nodesOf(text: RichText): TextNode[] {
  return typeof text === "string" ? [text] : text;
}

export function elementOf(block: Block): TextElement {
  return typeof block === "string" ? { tag: "p", children: [block] } : block;
}

/** Sets `lang` on an element, or on a new `tag` around a string. */
export function withLang(node: TextNode, lang?: string, tag: "p" | "span" = "span"): TextNode {
  if (!lang) return node;
  const element: TextElement = typeof node === "string" ? { tag, children: [node] } : node;
  return { ...element, attributes: { ...element.attributes, lang } };
}

export const richTextIn = (text: RichText, lang?: string): RichText =>
  lang ? nodesOf(text).map((node) => withLang(node, lang)) : text;

export function langOfNode(node: TextNode = ""): string | undefined {
  if (typeof node === "string") return undefined;
  return node.attributes?.lang ?? sharedLang(node.children.map(langOfNode));
}

export function listOf(items: RichText[]): Block {
  return { tag: "ul", children: items.map((item) => ({ tag: "li", children: nodesOf(item) })) };
}

export function isBlock(node: TextNode): node is TextElement & { tag: BlockTag } {
  return typeof node !== "string" && ["p", "ul", "ol", "li", "pre"].includes(node.tag);
}

function lettersOf(node: TextNode): string {
  if (typeof node === "string") return node;
  const letters = node.children.map(lettersOf).join("");
  return isBlock(node) || node.tag === "br" ? ` ${letters} ` : letters;
}

/** The text without formatting, on one line. */
export function plainText(blocks: (Block | RichText)[]): string {
  const texts = blocks.map((block) => [block].flat().map(lettersOf).join(""));
  return texts.join(" ").replace(/\s+/g, " ").trim();
}
