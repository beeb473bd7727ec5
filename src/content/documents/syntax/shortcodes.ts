// Hugo's shortcodes, and the attributes of its Markdown parser.
import { escapeHtml } from "../../../model/escape";
import { markerFor } from "./kramdown";
import type { Rule } from "./syntax";
import { rewriteTag } from "./tags";

/** The form in which a shortcode is shown, and not run. */
export const ESCAPED_SHORTCODE_RULE: Rule = [
  /(\{\{[<%]\s*)\/\*([\s\S]{0,2000}?)\*\/(\s*[>%]\}\})/y,
  (match) => match.slice(1).join(""),
];

export const SHORTCODE_RULES: Rule[] = [
  [ESCAPED_SHORTCODE_RULE[0], (match) => escapeHtml(match.slice(1).join(""))],
  [
    /\{\{[<%]([\s\S]{0,20000}?)[>%]\}\}/y,
    ([whole = "", inside = ""], context) =>
      context.state.isRaw ? undefined : rewriteTag(whole, inside, context),
  ],
];

/** `{.note}` on the line after a block, or at the end of a heading. */
export const GOLDMARK_RULE: Rule = [
  /\{ *((?:(?:[.#][\w-]+|[\w-]+=(?:"[^"\n]*"|[\w-]+(?![\w-])))(?![\w-])[ ,]*){1,20})\}(?= *$)/my,
  ([, list = ""], context) => {
    if (context.isInMaths()) return undefined;
    if (context.startsLine()) return markerFor(list);
    if (!/^#{1,6} /.test(context.before())) return undefined;
    const id = /(?:^| )#([\w-]+)|\bid="([\w-]+)"/.exec(list);
    return id ? `{#${id[1] ?? id[2]}}` : "";
  },
];
