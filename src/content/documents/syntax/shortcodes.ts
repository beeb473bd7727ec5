// Hugo's shortcodes, and the attribute lists of Goldmark, its Markdown parser.
import { escapeHtml } from "../../../model/text/escape";
import { markerFor } from "./kramdown";
import type { RewriteRule } from "./syntax";
import { rewriteTag } from "./tags";

/** An escaped shortcode, which Hugo prints literally. */
export const ESCAPED_SHORTCODE_RULE: RewriteRule = [
  /(\{\{[<%]\s*)\/\*([\s\S]{0,2000}?)\*\/(\s*[>%]\}\})/y,
  (match) => match.slice(1).join(""),
];

const shortcode: RewriteRule[1] = ([whole = "", inside = ""], context) =>
  context.state.isRaw ? undefined : rewriteTag(whole, inside, context);

export const SHORTCODE_RULES: RewriteRule[] = [
  [ESCAPED_SHORTCODE_RULE[0], (match) => escapeHtml(match.slice(1).join(""))],
  // A quoted argument may hold another shortcode.
  [/\{\{[<%]((?:[^"\\>%]|"(?:\\.|[^"\\\n])*"){0,2000})[>%]\}\}/y, shortcode],
  [/\{\{[<%]([\s\S]{0,20000}?)[>%]\}\}/y, shortcode],
];

/** `{.note}` on the line after a block, or at the end of a heading. */
export const GOLDMARK_RULE: RewriteRule = [
  /\{ *((?:(?:[.#][\w-]+|[\w-]+=(?:"[^"\n]*"|[\w-]+(?![\w-])))(?![\w-])[ ,]*){1,20})\}(?= *$)/my,
  ([, list = ""], context) => {
    if (context.isInMaths()) return undefined;
    if (context.startsLine()) return markerFor(list);
    if (!/^#{1,6} /.test(context.linePrefix())) return undefined;
    const id = /(?:^| )#([\w-]+)|\bid="([\w-]+)"/.exec(list);
    return id ? `{#${id[1] ?? id[2]}}` : "";
  },
];
