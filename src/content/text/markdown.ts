import MarkdownIt from "markdown-it";
import type { TextNode } from "../../model/text/richText";
import { inlineTags } from "./htmlTags";
import { toLink } from "./links";
import { literalMarkup } from "./ownLetters";
import { withPastedLinks } from "./pastedLinks";
import { textNodesOf } from "./tokenTree";

/** Only these rules are enabled, so other HTML and images stay literal text. */
const markdown = new MarkdownIt("zero")
  .enable(["emphasis", "backticks", "link", "autolink", "escape", "entity"])
  .use(literalMarkup)
  .use(inlineTags);
markdown.normalizeLink = (url) => toLink(url) ?? "";
markdown.normalizeLinkText = (url) => url;
markdown.validateLink = (url) => url !== "";

/** Parses one line's inline markup: bold, italic, code, links and line breaks. */
export function inlineNodesOf(line: string): TextNode[] {
  return withPastedLinks(textNodesOf(markdown.parseInline(line, {})[0]?.children ?? []));
}
