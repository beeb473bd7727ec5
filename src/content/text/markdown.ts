import MarkdownIt from "markdown-it";
import type { TextNode } from "../../model/text/richText";
import { inlineTags } from "./htmlTags";
import { toLink } from "./links";
import { literalMarkup } from "./ownLetters";
import { withPastedLinks } from "./pastedLinks";
import { textNodesOf } from "./tokenTree";

/** Only these rules are enabled, so other HTML and images stay literal text. */
export function createInlineParser() {
  const parser = new MarkdownIt("zero");
  parser.enable(["emphasis", "backticks", "link", "autolink", "escape", "entity"]);
  parser.normalizeLink = (url) => toLink(url) ?? "";
  parser.validateLink = (url) => url !== "";
  return parser;
}

const markdown = createInlineParser().use(literalMarkup).use(inlineTags);
markdown.normalizeLinkText = (url) => url;

/** Parses one line's inline markup: bold, italic, code, links and line breaks. */
export function inlineNodesOf(line: string): TextNode[] {
  return withPastedLinks(textNodesOf(markdown.parseInline(line, {})[0]?.children ?? []));
}
