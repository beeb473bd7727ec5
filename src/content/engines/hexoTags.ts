// Hexo's own tags, and those that its common themes share.
import { escapeHtml } from "../../model/escape";
import { calloutKindOf } from "../documents/callouts";
import {
  block,
  type EngineTag,
  fenced,
  imageOf,
  linkTo,
  type TagHandler,
} from "../documents/syntax/markup";
import type { Rule } from "../documents/syntax/syntax";
import { isPicture } from "../pictures";

const COLORS =
  /^(default|primary|success|info|warning|danger|blue|pink|red|purple|orange|green|yellow|gr[ae]y|cyan|#\w+)$/;
const NOTE_STYLES = /^(no-icon|simple|modern|flat|disabled|light|secondary|open|fa[sbr]? .*)$/;
const isUrl = (word: string) => /^(https?:)?\/\//.test(word);
const isSwitch = (word: string) => /^(true|false)$/.test(word);

/** Removes option arguments from the tag, and returns the rest joined by spaces. */
function textWithout(tag: EngineTag, isOption: (word: string, at: number) => unknown): string {
  tag.words = tag.words.filter((word, at) => !isOption(word, at));
  return tag.words.join(" ");
}

/** For a tag with comma-separated arguments. */
function commaParts(tag: EngineTag): string[] {
  tag.words = [];
  return tag.text.split(",").map((part) => part.trim());
}

const code: TagHandler = (tag, context) => {
  const language = /\blang:(\S+)/.exec(tag.text)?.[1] ?? "";
  const title = textWithout(tag, (word) => /^\w+:(?!\/\/)/.test(word)).replaceAll('"', "'");
  return fenced(
    context.body(tag.name) ?? "",
    `${language || "text"}${title && ` title="${title}"`}`,
  );
};

/** `{% img [class names] path [width] [height] ["title" "alt"] %}` */
const image: TagHandler = (tag) => {
  const at = tag.words.findIndex(
    (word) => isPicture(word.replace(/[?#].*/, "")) || /\//.test(word),
  );
  const src = tag.words[at];
  const text = textWithout(tag, (word, index) => index <= at || /^\d+%?$/.test(word));
  tag.words = [];
  return src && imageOf(src, text.replace(/["']/g, ""));
};

const link =
  (extension: string): TagHandler =>
  (tag) => {
    const [path = "", hash] = (tag.words[0] ?? "").split("#");
    const text = textWithout(tag, (word, at) => at === 0 || isSwitch(word));
    const href = escapeHtml(`${path}${extension}${hash ? `#${hash}` : ""}`);
    return `<a href="${href}">${escapeHtml(text)}</a>`;
  };

const fold = (summary: string) => block(`<details><summary>${escapeHtml(summary)}</summary>`);

const quote: TagHandler = (tag) => {
  if (tag.isClosing) return block("</blockquote>");
  return block(`<blockquote data-author="${escapeHtml(tag.words.join(" "))}">`);
};

const note: TagHandler = (tag, context) => {
  if (tag.isClosing) return block("</aside>");
  const kind = calloutKindOf(tag.words[0] ?? "") ?? "note";
  const isOption = (word: string, at: number) =>
    NOTE_STYLES.test(word) || (at === 0 && (COLORS.test(word) || calloutKindOf(word)));
  const text = textWithout(tag, isOption);
  if (context.isClosed(tag.name))
    return block(`<aside data-callout="${kind}"${text && ` title="${escapeHtml(text)}"`}>`);
  return block(`<aside data-callout="${kind}">\n\n${text}\n\n</aside>`);
};

const folding: TagHandler = (tag, context) => {
  if (tag.isClosing) return block("</details>");
  const text = textWithout(tag, (word, at) => at === 0 && COLORS.test(word.replace(/,$/, "")));
  const title = text.replace(/^(\w+ )?(open)?[@,]\s*/, "");
  tag.words = [];
  return context.isClosed(tag.name) ? fold(title) : title;
};

const wrapper: TagHandler = (tag) => {
  tag.words = [];
  return block("");
};

const button: TagHandler = (tag) => {
  const [url, text] = commaParts(tag);
  return linkTo(url, text);
};

export const HEXO_TAGS: Record<string, TagHandler> = {
  ...{ codeblock: code, code, img: image, asset_img: image, inlineimg: image, fullimage: image },
  ...{ post_link: link(".md"), asset_link: link(""), button, btn: button },
  ...{ blockquote: quote, quote, centerquote: quote, cq: quote, pullquote: wrapper, note },
  ...{ fold: folding, folding, hidetoggle: folding, hideblock: folding, spoiler: folding },
  ...{ tabs: wrapper, subtabs: wrapper, timeline: wrapper, gallery: wrapper },
  ...{ gp: wrapper, gi: wrapper, grouppicture: wrapper },
  post_path: ({ words }) => `${words.splice(0)[0]?.replaceAll(" ", "%20")}.md`,
  asset_path: ({ words }) => words.splice(0)[0]?.replaceAll(" ", "%20"),
  hideinline: (tag) => commaParts(tag)[0],
  mermaid: (tag, context) => fenced(`${tag.words.join(" ")}${context.body("mermaid")}`, "mermaid"),
  /** `{% label text color %}` or `{% label class@text %}` */
  label(tag) {
    const last = tag.words.length - 1;
    const text = textWithout(tag, (word, at) => at > 0 && at === last && COLORS.test(word));
    tag.words = [];
    return `<mark>${escapeHtml(text.replace(/^\w* ?@/, ""))}</mark>`;
  },
  /** `{% link text url [external] [title] %}` */
  link(tag) {
    const at = tag.words.findIndex(isUrl);
    const url = tag.words[at]?.replace(/,$/, "");
    const text = textWithout(tag, (word, index) => index >= at && (isUrl(word) || isSwitch(word)));
    return url && linkTo(url, at > 0 ? tag.words.slice(0, at).join(" ") : text);
  },
};

export const HEXO_RULES: Rule[] = [
  [/\{#(?![\w-]+\})[\s\S]{0,20000}?#\}/y, () => ""],
  // Inside `tabs` or `timeline`, an HTML comment gives a section's title.
  [
    /<!-- (tab|timeline) ([^@\n]*?)(?:@.*?)? *-->/y,
    ([, name, title = ""], context) =>
      context.isClosed(name === "tab" ? "tabs" : "timeline")
        ? block(title && `<b>${escapeHtml(title)}</b>`)
        : undefined,
  ],
];
