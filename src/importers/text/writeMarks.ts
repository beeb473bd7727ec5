// Hompy decides from context which characters are markup. So each serialization of a line is parsed
// back, and the least escaped one that keeps the same text and formatting wins.

import { stripComments } from "../../content/privacy/comments";
import { blocksOf } from "../../content/text/prose";
import type { TextElement, TextNode } from "../../model/text/richText";
import { plainTextOf } from "./lines";

type Escape = (text: string) => string;
type Wrap = (inner: string, element: TextElement) => string;

const NAMED: Record<string, string> = { "<": "&lt;", "&": "&amp;" };
const entity = (character: string) => NAMED[character] ?? `&#${character.codePointAt(0)};`;

/** Escapes only markup that could pair with another line's, which a one-line round trip misses. */
const minimal: Escape = (text) =>
  text.replace(/<(?=\/?(p|ul|ol|li)\b)/gi, "&lt;").replace(/^[`~](?=[`~]{2})/, entity);
const withBackslashes: Escape = (text) =>
  minimal(text.replace(/[*_`[]|<(?=\/?(?:[abi]|br|em|strong)\b)|&(?=#?\w+;)|^[-+#]/g, "\\$&"));
const withEntities: Escape = (text) =>
  text.replace(/[*_`[\]<&\\{]|%(?=%)|^[-+#~•▸▪◦]|(?<=^\d+)[.)]/g, entity);

const hrefOf = ({ attributes }: TextElement) =>
  (attributes?.href ?? "").replace(
    /[\s()<>"`\\]/g,
    (one) => `%${Buffer.from(one).toString("hex")}`,
  );

const asMarkdown: Wrap = (inner, element) => {
  if (element.tag === "a") return `[${inner}](${hrefOf(element)})`;
  if (element.tag === "code") return `\`${plainTextOf(element.children)}\``;
  return element.tag === "b" ? `**${inner}**` : `*${inner}*`;
};

const asHtml: Wrap = (inner, element) => {
  const { tag } = element;
  if (tag === "a") return `<a href="${hrefOf(element)}">${inner}</a>`;
  return tag === "code" ? inner : `<${tag}>${inner}</${tag}>`;
};

function write(nodes: TextNode[], wrap: Wrap, escapeText: Escape): string {
  const parts = nodes.map((node) => {
    if (typeof node === "string") return escapeText(node.replace(/\s+/g, " "));
    const inner = write(node.children, wrap, escapeText);
    // Markdown delimiters must touch the text, so whitespace stays outside them.
    return inner.replace(/\S(.*\S)?/, (words) => wrap(words, node));
  });
  return parts.join("").replace(/ +/g, " ");
}

/** Each character with its formatting, for comparison. Autolinked URLs count as plain text. */
function formattedCharacters(nodes: TextNode[], marks: string[] = []): string {
  const parts = nodes.map((node) => {
    if (typeof node === "string") return node.replace(/\s/g, "").replace(/./gu, `$&${marks}\n`);
    const isMark = node.tag !== "code" && !node.attributes?.translate && !marks.includes(node.tag);
    return formattedCharacters(node.children, isMark ? [...marks, node.tag].sort() : marks);
  });
  return parts.join("");
}

/** Serializes a line so that Hompy parses it back to the same text. */
export function serializeLine(nodes: TextNode[]): string {
  const [plain, marked] = [plainTextOf(nodes), formattedCharacters(nodes)];
  for (const wrap of [asMarkdown, asHtml]) {
    for (const escapeText of [minimal, withBackslashes, withEntities]) {
      const text = write(nodes, wrap, escapeText).trim();
      const read = blocksOf(text).flatMap((block) =>
        typeof block === "object" && block.tag === "p" ? block.children : block,
      );
      const isFence = /^(```|~~~)/.test(text);
      const isComment = stripComments(text).text !== text;
      if (isFence || isComment) continue;
      if (plainTextOf(read) === plain && formattedCharacters(read) === marked) return text;
    }
  }
  return withEntities(plain);
}
