import { Parser } from "htmlparser2";
import { PlainError } from "../../../model/problems";
import type { TextElement, TextNode } from "../../../model/richText";
import { toLink } from "../../links";
import { textOf } from "../../syntax/tree";
import { type Line, lettersOf, lineOf } from "./lines";

type Mark = Omit<TextElement, "children">;

const BLOCK = /^(p|div|li|ul|ol|br|hr|h[1-6]|blockquote|pre|tr|table|section)$/;
const UNSEEN = /^(script|style|template|title)$/;
const MAX_DEPTH = 5;
/** The parser slows down with each element that is still open. */
const MAX_OPEN = 200;

function markOf(name: string, href = ""): Mark | undefined {
  if (/^(b|strong|h[1-6])$/.test(name)) return { tag: "b" };
  if (name === "i" || name === "em") return { tag: "em" };
  if (name === "code") return { tag: "code" };
  const link = name === "a" && toLink(href);
  return link ? { tag: "a", attributes: { href: link } } : undefined;
}

/** Adds text under its marks, in the last element where that has the same mark. */
function append(nodes: TextNode[], [mark, ...inner]: Mark[], text: string): void {
  const last = nodes.at(-1);
  if (!mark) {
    nodes.push(typeof last === "string" ? nodes.pop() + text : text);
    return;
  }
  const isSame =
    typeof last === "object" &&
    last.tag === mark.tag &&
    last.attributes?.href === mark.attributes?.href;
  const element: TextElement = isSame ? last : { ...mark, children: [] };
  if (!isSame) nodes.push(element);
  append(element.children, inner, text);
}

/** The words of a rich-text editor's HTML, with its lists, bold, italics and links. */
export function fromHtml(html: string | undefined): Line[] {
  const lines: Line[] = [];
  const open: { marks: Mark[]; isUnseen: boolean }[] = [];
  /** For each open list, its next number if it has numbers. */
  const lists: (number | undefined)[] = [];
  let nodes: TextNode[] = [];
  let marker: string | undefined;

  function endLine(): void {
    const depth = Math.min(lists.length, MAX_DEPTH);
    if (lettersOf(nodes)) {
      lines.push(marker ? { nodes, marker, depth: Math.max(depth - 1, 0) } : lineOf(nodes, depth));
      marker = undefined;
    }
    nodes = [];
  }

  const parser = new Parser({
    onopentag(name, { href, start, style = "", hidden }) {
      if (open.length >= MAX_OPEN)
        throw new PlainError(`A text's HTML is nested more than ${MAX_OPEN} deep.`);
      if (BLOCK.test(name)) endLine();
      if (name === "ul" || name === "ol")
        lists.push(name === "ol" ? Number(start) || 1 : undefined);
      if (name === "li") {
        const number = lists.at(-1);
        marker = number === undefined ? "-" : `${number}.`;
        if (number !== undefined) lists[lists.length - 1] = number + 1;
      }
      const { marks = [], isUnseen = false } = open.at(-1) ?? {};
      const mark = markOf(name, href);
      open.push({
        marks: mark && !marks.some(({ tag }) => tag === mark.tag) ? [...marks, mark] : marks,
        isUnseen:
          isUnseen || UNSEEN.test(name) || hidden !== undefined || /display: *none/i.test(style),
      });
    },
    ontext(text) {
      const { marks = [], isUnseen } = open.at(-1) ?? {};
      const clean = text.replace(/\S+/g, (word) => textOf(word) ?? " ");
      const isOwnAddress = ({ attributes }: Mark) =>
        /^https?:/.test(text) && attributes?.href === toLink(text);
      const needed = marks.filter((mark) => !(mark.tag === "a" && isOwnAddress(mark)));
      if (!isUnseen) append(nodes, needed, clean);
    },
    onclosetag(name) {
      open.pop();
      if (BLOCK.test(name)) endLine();
      if (name === "td" || name === "th") append(nodes, [], " ");
      if (name === "li") marker = undefined;
      if (name === "ul" || name === "ol") lists.pop();
    },
  });
  // Files that other programs write often have plain lines here.
  const hasBlocks = /<(p|ul|ol|div)[\s>]/i.test(html ?? "");
  parser.end(hasBlocks ? html : html?.replaceAll("\n", "<br>"));
  endLine();
  return lines;
}
