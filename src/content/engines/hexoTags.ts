// Hexo's own tags, and those that its common themes share.
import { escapeHtml } from "../../model/text/escape";
import { calloutKindOf } from "../documents/callouts";
import { block, fenced, imageHtml, linkTo } from "../documents/syntax/markup";
import type { EngineTag, RewriteRule, TagHandler } from "../documents/syntax/syntax";
import { isPicture } from "../folder/fileNames";

const COLORS =
  /^(default|primary|success|info|warning|danger|blue|pink|red|purple|orange|green|yellow|gr[ae]y|cyan|#\w+)$/;
const NOTE_STYLES = /^(no-icon|simple|modern|flat|disabled|light|secondary|open|fa[sbr]? .*)$/;
const isUrl = (arg: string) => /^(https?:)?\/\//.test(arg);
const isBoolean = (arg: string) => /^(true|false)$/.test(arg);

/** Removes option arguments from the tag, and returns the rest joined by spaces. */
function textWithout(tag: EngineTag, isOption: (arg: string, at: number) => unknown): string {
  tag.args = tag.args.filter((arg, at) => !isOption(arg, at));
  return tag.args.join(" ");
}

function commaParts(tag: EngineTag): string[] {
  tag.args = [];
  return tag.text.split(",").map((part) => part.trim());
}

const code: TagHandler = (tag, context) => {
  const language = /\blang:(\S+)/.exec(tag.text)?.[1] ?? "";
  const title = textWithout(tag, (arg) => /^\w+:(?!\/\/)/.test(arg)).replaceAll('"', "'");
  return fenced(
    context.readBody(tag.name) ?? "",
    `${language || "text"}${title && ` title="${title}"`}`,
  );
};

/** `{% img [class names] path [width] [height] ["title" "alt"] %}` */
const image: TagHandler = (tag) => {
  const at = tag.args.findIndex((arg) => isPicture(arg.replace(/[?#].*/, "")) || /\//.test(arg));
  const src = tag.args[at];
  const text = textWithout(tag, (arg, index) => index <= at || /^\d+%?$/.test(arg));
  tag.args = [];
  return src && imageHtml(src, text.replace(/["']/g, ""));
};

const link =
  (extension: string): TagHandler =>
  (tag) => {
    const [path = "", hash] = (tag.args[0] ?? "").split("#");
    const text = textWithout(tag, (arg, at) => at === 0 || isBoolean(arg));
    const href = escapeHtml(`${path}${extension}${hash ? `#${hash}` : ""}`);
    return `<a href="${href}">${escapeHtml(text)}</a>`;
  };

const fold = (summary: string) => block(`<details><summary>${escapeHtml(summary)}</summary>`);

const quote: TagHandler = (tag) => {
  if (tag.isClosing) return block("</blockquote>");
  return block(`<blockquote data-author="${escapeHtml(tag.args.join(" "))}">`);
};

const note: TagHandler = (tag, context) => {
  if (tag.isClosing) return block("</aside>");
  const kind = calloutKindOf(tag.args[0] ?? "") ?? "note";
  const isOption = (arg: string, at: number) =>
    NOTE_STYLES.test(arg) || (at === 0 && (COLORS.test(arg) || calloutKindOf(arg)));
  const text = textWithout(tag, isOption);
  if (context.isClosed(tag.name))
    return block(`<aside data-callout="${kind}"${text && ` title="${escapeHtml(text)}"`}>`);
  return block(`<aside data-callout="${kind}">\n\n${text}\n\n</aside>`);
};

const folding: TagHandler = (tag, context) => {
  if (tag.isClosing) return block("</details>");
  const text = textWithout(tag, (arg, at) => at === 0 && COLORS.test(arg.replace(/,$/, "")));
  const title = text.replace(/^(\w+ )?(open)?[@,]\s*/, "");
  tag.args = [];
  return context.isClosed(tag.name) ? fold(title) : title;
};

const wrapper: TagHandler = (tag) => {
  tag.args = [];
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
  post_path: ({ args }) => `${args.splice(0)[0]?.replaceAll(" ", "%20")}.md`,
  asset_path: ({ args }) => args.splice(0)[0]?.replaceAll(" ", "%20"),
  hideinline: (tag) => commaParts(tag)[0],
  mermaid: (tag, context) =>
    fenced(`${tag.args.join(" ")}${context.readBody("mermaid")}`, "mermaid"),
  /** `{% label text color %}` or `{% label class@text %}` */
  label(tag) {
    const last = tag.args.length - 1;
    const text = textWithout(tag, (arg, at) => at > 0 && at === last && COLORS.test(arg));
    tag.args = [];
    return `<mark>${escapeHtml(text.replace(/^\w* ?@/, ""))}</mark>`;
  },
  /** `{% link text url [external] [title] %}` */
  link(tag) {
    const at = tag.args.findIndex(isUrl);
    const url = tag.args[at]?.replace(/,$/, "");
    const text = textWithout(tag, (arg, index) => index >= at && (isUrl(arg) || isBoolean(arg)));
    return url && linkTo(url, at > 0 ? tag.args.slice(0, at).join(" ") : text);
  },
};

export const HEXO_RULES: RewriteRule[] = [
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
