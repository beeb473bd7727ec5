import {
  type Block,
  elementOf,
  langOfNode,
  type RichText,
  type TextElement,
  type TextNode,
  withLang,
} from "../../model/text/richText";
import type { LangOf } from "../languages/textLanguages";
import type { Highlight } from "../schema/resume";
import { linesOf, type ProseLine } from "./lines";
import { inlineNodesOf } from "./markdown";

/** Deeper items are clamped to this depth, to leave room for their text. */
const MAX_LIST_DEPTH = 6;

const codeBlock = (text: string): TextElement => ({ tag: "pre", children: [text] });

function contentOf({ kind, text }: ProseLine): TextNode[] {
  if (kind === "code") return [codeBlock(text)];
  return kind === "heading" ? [{ tag: "b", children: inlineNodesOf(text) }] : inlineNodesOf(text);
}

function onlyText([first, ...rest]: TextNode[]): string | undefined {
  return typeof first === "string" && rest.length === 0 ? first : undefined;
}

function blockOf(line: ProseLine): Block {
  if (line.kind === "code") return codeBlock(line.text);
  const children = contentOf(line);
  return onlyText(children) ?? { tag: "p", children };
}

function addItem(siblings: TextNode[], line: ProseLine): TextElement {
  const tag = line.number === undefined ? "ul" : "ol";
  const last = siblings.at(-1);
  const list: TextElement =
    typeof last === "object" && last.tag === tag ? last : { tag, children: [] };
  if (list !== last) siblings.push(list);
  const item: TextElement = { tag: "li", children: contentOf(line) };
  if (line.number) item.attributes = { value: line.number };
  list.children.push(item);
  return item;
}

/** A line belongs to the nearest item above it that is indented less. */
function nest(lines: ProseLine[]): Block[] {
  const blocks: Block[] = [];
  let open: { indent: number; item: TextElement }[] = [];
  for (const line of lines) {
    open = open.filter(({ indent }) => indent < line.indent).slice(0, MAX_LIST_DEPTH - 1);
    const siblings = open.at(-1)?.item.children;
    if (line.kind === "item")
      open.push({ indent: line.indent, item: addItem(siblings ?? blocks, line) });
    else if (siblings) siblings.push(elementOf(blockOf(line)));
    else blocks.push(blockOf(line));
  }
  return blocks;
}

/** Parses a string as one list item, such as a highlight. Its later lines nest inside it. */
function itemNodes(text: string): TextNode[] {
  const [first, ...rest] = linesOf(text);
  if (!first) return [];
  const isList =
    first.kind === "item" &&
    rest.some(({ kind, indent }) => kind === "item" && indent <= first.indent);
  if (isList) return nest([first, ...rest]);
  const inside = nest(rest).map(elementOf);
  const numbered = first.number ? { ...first, text: `${first.number}. ${first.text}` } : first;
  return [...contentOf(numbered), ...inside];
}

export function itemOf(text: string): RichText {
  const nodes = itemNodes(text);
  return onlyText(nodes) ?? nodes;
}

/** A highlight that is itself a list adds its items. */
function highlightItems(text: string): TextNode[] {
  const children = itemNodes(text);
  const [only] = children;
  const isList = children.length === 1 && typeof only === "object" && only.tag === "ul";
  return isList ? only.children : [{ tag: "li", children }];
}

/** Parses a string into paragraphs, lists and code, and appends the entry's highlights. */
export function blocksOf(text = "", written: Highlight[] = [], langOf?: LangOf): Block[] {
  const highlights = written.map((one) => (typeof one === "string" ? one : one.text));
  const blocks = nest(linesOf(text)).map((block) => withLang(block, langOf?.(text), "p"));
  const children = highlights.flatMap((highlight) =>
    highlightItems(highlight).map((item) => withLang(item, langOf?.(highlight))),
  );
  return highlights.length === 0 ? blocks : [...blocks, { tag: "ul", children }];
}

/** Removes and returns the first paragraph if it is plain text. A title cannot hold markup. */
export function shiftTitle(blocks: Block[]): { title: string; lang?: string } | undefined {
  const first = blocks[0] && elementOf(blocks[0]);
  const title = first && first.tag === "p" && onlyText(first.children);
  return title ? { title, lang: langOfNode(blocks.shift()) } : undefined;
}
