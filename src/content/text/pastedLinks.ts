import MarkdownIt from "markdown-it";
import type { TextElement, TextNode } from "../../model/text/richText";
import { toLink } from "./links";

const finder = new MarkdownIt("zero").linkify.set({ fuzzyLink: true });
/** With no scheme, link only forms that cannot be product names such as Node.js or ASP.NET/C#. */
const BARE_URL = /^www\.|^[a-z\d.-]+\.(com|org)\/./;
/** Text that follows a URL with no space: a Korean particle, or CJK punctuation and the rest. */
const TRAILING_CJK = /(?<=[!-~])(?:에서?|[을를은는이가와과의]|으?로|입니다)$|[、。，（）].*/;

function linkShowing(text: string, href: string): TextElement {
  return { tag: "a", attributes: { href, translate: "no" }, children: [text] };
}

function linked(text: string): TextNode[] {
  const nodes: TextNode[] = [];
  let position = 0;
  for (const { schema, raw, index } of finder.match(text) ?? []) {
    const url = raw.replace(TRAILING_CJK, "");
    const isBareEmail = schema === "mailto:" && !/^mailto:/i.test(raw);
    const href = toLink(isBareEmail ? schema + url : url);
    if (!href || (schema === "" && !BARE_URL.test(url))) continue;
    nodes.push(text.slice(position, index), linkShowing(url, href));
    position = index + url.length;
  }
  return [...nodes, text.slice(position)].filter(Boolean);
}

/** Turns each bare URL or email address into a link, without changing its visible text. */
export function withPastedLinks(nodes: TextNode[]): TextNode[] {
  return nodes.flatMap((node) => {
    if (typeof node === "string") return linked(node);
    const isLiteral = node.tag === "a" || node.tag === "code";
    return isLiteral ? node : { ...node, children: withPastedLinks(node.children) };
  });
}
