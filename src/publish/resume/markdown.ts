import type { BlockContent, List, PhrasingContent } from "mdast";
import { toMarkdown } from "mdast-util-to-markdown";
import {
  factsOf,
  filledPhrases,
  type Phrase,
  type ResumeDocument,
  type ResumeEntry,
} from "../../model/resume/resumeDocument";
import { textContentOf } from "../../model/text/document";
import { type Block, elementOf, isBlock, type TextNode } from "../../model/text/richText";

/** Marks that GitHub adds to CommonMark: strikethrough and math. */
const UNSAFE = ["~", "$"].map((character) => ({ character, inConstruct: "phrasing" as const }));

function inline(node: TextNode): PhrasingContent[] {
  if (typeof node === "string") return [{ type: "text", value: node }];
  if (isBlock(node)) return [];
  const { tag, attributes: { href: url, title } = {} } = node;
  const children = node.children.flatMap(inline);
  if (tag === "br") return [{ type: "break" }];
  if (tag === "code") return [{ type: "inlineCode", value: textContentOf(node.children) }];
  if (tag === "b" || tag === "em") return [{ type: tag === "b" ? "strong" : "emphasis", children }];
  return url ? [{ type: "link", url, title, children }] : children;
}

/** Markdown counts up from a list's first number, so any other number starts a new list. */
function listsOf(items: TextNode[]): List[] {
  const lists: List[] = [];
  for (const { attributes, children } of items.map(elementOf)) {
    const start = attributes?.value;
    let list = lists.at(-1);
    if (!list || (start && start !== (list.start ?? 0) + list.children.length)) {
      list = { type: "list", ordered: Boolean(start), start, spread: false, children: [] };
      lists.push(list);
    }
    const blocks = [{ tag: "p" as const, children }, ...children.filter(isBlock)];
    list.children.push({ type: "listItem", spread: false, children: blocks.flatMap(blockNodes) });
  }
  return lists;
}

function blockNodes(block: Block): BlockContent[] {
  const { tag, children } = elementOf(block);
  if (tag === "ul" || tag === "ol") return listsOf(children);
  if (tag === "pre") return [{ type: "code", value: textContentOf(children) }];
  const phrasing = children.flatMap(inline);
  return phrasing[0] ? [{ type: "paragraph", children: phrasing }] : [];
}

const nodeOf = ({ text, link: href }: Phrase): TextNode =>
  href ? { tag: "a", attributes: { href }, children: [text] } : text;

function lineOf(phrases: Phrase[]): BlockContent[] {
  const children = phrases.flatMap((phrase, index) => [index > 0 ? " · " : [], nodeOf(phrase)]);
  return blockNodes({ tag: "p", children: children.flat() });
}

const headingOf = (depth: 1 | 2 | 3, phrase?: Phrase): BlockContent[] =>
  phrase ? [{ type: "heading", depth, children: inline(nodeOf(phrase)) }] : [];

const entryNodes = (entry: ResumeEntry) => [
  ...headingOf(3, entry.title),
  ...lineOf(filledPhrases(...factsOf(entry), entry.dates, ...entry.links)),
  ...entry.text.flatMap(blockNodes),
];

export function resumeMarkdown({ name, label, contacts, sections }: ResumeDocument): string {
  const children = [
    ...headingOf(1, name),
    ...lineOf(filledPhrases(label)),
    ...lineOf(contacts),
    ...sections.flatMap(({ heading, text, entries }) => [
      ...headingOf(2, heading),
      ...text.flatMap(blockNodes),
      ...entries.flatMap(entryNodes),
    ]),
  ];
  return toMarkdown({ type: "root", children }, { bullet: "-", unsafe: UNSAFE });
}
