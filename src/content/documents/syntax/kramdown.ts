// Kramdown syntax (Jekyll's parser). Its block rules are in ../html/htmlLines.ts and ../tables.ts.
import { escapeHtml } from "../../../model/text/escape";
import { isPicture } from "../../folder/fileNames";
import { calloutKindOf } from "../callouts";
import type { RewriteRule } from "./syntax";

const HIDES = /display: *none|(^|\s)(\.d-none|\.hidden|hidden)(?![\w-])/;

/** Turns an attribute list into a marker element, which is later applied to its block. */
export function markerFor(list: string): string {
  if (HIDES.test(list)) return "<span data-hides></span>";
  const kind = calloutKindOf(/\.(?:prompt-|notice--|box-|block-)?(\w+)/.exec(list)?.[1] ?? "");
  if (kind) return `<span data-callout="${kind}"></span>`;
  const file = /\bfile=["']([^"']+)/.exec(list)?.[1];
  if (file) return `<span data-file="${escapeHtml(file)}"></span>`;
  return /^\s*toc\b/.test(list) ? "<span data-toc></span>" : "";
}

/** `{: .class key="value"}`. Anything else, such as Clojure's `{:a 1}`, is text. */
export const ATTRIBUTE_LIST_RULE: RewriteRule = [
  /\{:(\s*toc\s*|\s*(?:[.#][\w-]|[\w-]+ ?= ?["'“”\w])[^{}\n]{0,300})\}/y,
  ([, list = ""]) => markerFor(list),
];

export const KRAMDOWN_RULES: RewriteRule[] = [
  [/\{::(?:options [^{}\n]*|nomarkdown)\}|\{:\/(?:nomarkdown)?\}|\{: *\}/y, () => ""],
  [/\{: ?(?!toc)([\w-]+(?:: [^{}\n]*)?) ?\}/y, ([, list = ""]) => markerFor(list)],
];

/** For `markdown="1"`: adds a blank line after the tag, so that its content is parsed. */
export const MARKDOWN_IN_HTML_RULE: RewriteRule = [
  /<(?:div|details|section|aside|figure|figcaption|blockquote|center|p|td|li|summary)\b[^<>]{0,500}?\smarkdown=["']?(?:1|block|span)[^<>]{0,500}>[ \t]*/y,
  ([tag], { linePrefix }) => `${tag}\n\n${/^[ >]*/.exec(linePrefix())?.[0].replace(/^ {4,}$/, "")}`,
];

/** Kramdown allows spaces in a link's URL. Image URLs are unambiguous, so all engines do here. */
export const SPACED_URL_RULE: RewriteRule = [
  /\]\( *((?:[^()<>"\n]|\([^()<>"\n]*\)){1,500}?)( +"[^"\n]*")? *\)/y,
  ([, url = "", title = ""], context) => {
    const isPath = context.dialect.isKramdown && /^[^\s'"]*\//.test(url) && !/["']$/.test(url);
    const isSpaced = /\s/.test(url.replace(/\{[{%].*?[%}]\}/g, "")) && !context.isInMaths();
    if (!isSpaced || !(isPath || isPicture(url))) return undefined;
    return `](<${context.rewrite(url)}>${context.rewrite(title)})`;
  },
];
