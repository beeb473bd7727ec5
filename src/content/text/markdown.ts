import MarkdownIt from "markdown-it";
import type { TextNode } from "../../model/richText";
import { toLink } from "../links";
import { inlineTags } from "./htmlTags";
import { ownLetters } from "./ownLetters";
import { withPastedLinks } from "./pastedLinks";
import { treeOf } from "./tokenTree";

/** Only these rules are enabled, so other HTML and images stay literal text. */
const markdown = new MarkdownIt("zero")
  .enable(["emphasis", "backticks", "link", "autolink", "escape", "entity"])
  .use(ownLetters)
  .use(inlineTags);
markdown.normalizeLink = (address) => toLink(address) ?? "";
markdown.normalizeLinkText = (address) => address;
markdown.validateLink = (address) => address !== "";

/** Parses one line's inline markup: bold, italic, code, links and line breaks. */
export function marksOf(line: string): TextNode[] {
  return withPastedLinks(treeOf(markdown.parseInline(line, {})[0]?.children ?? []));
}
