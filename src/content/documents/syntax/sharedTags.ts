import { escapeHtml } from "../../../model/text/escape";
import { isPlayable } from "../../embeds/embeds";
import { isPicture } from "../../folder/fileNames";
import { calloutKindOf } from "../callouts";
import { attribute, block, fenced, figureHtml, imageHtml, linkTo, TEXT_KEY } from "./markup";
import type { EngineTag, TagHandler } from "./syntax";

/** Each service's URL prefix for an embed id. */
const EMBEDS = new Map(
  Object.entries({
    youtube: "https://www.youtube.com/watch?v=",
    vimeo: "https://vimeo.com/",
    gist: "https://gist.github.com/",
    github: "https://github.com/",
    tweet: "https://x.com/i/status/",
    twitter: "https://x.com/i/status/",
    x: "https://x.com/i/status/",
    instagram: "https://www.instagram.com/p/",
    bilibili: "https://www.bilibili.com/video/",
    twitch: "https://www.twitch.tv/videos/",
    codepen: "https://codepen.io/",
    codesandbox: "https://codesandbox.io/s/",
    stackblitz: "https://stackblitz.com/edit/",
    "google-drive": "https://drive.google.com/file/d/",
  }),
);
const COLLAPSIBLES = ["details", "collapse", "collapsible", "spoiler", "expand"];
const CALLOUTS = ["callout", "admonition", "notice", "alert", "hint", "aside"];
const QUOTES = ["quote", "blockquote"];
/** Liquid still removes comments and `raw` tags inside `highlight`. */
const LIQUID_IN_CODE =
  /\{%-?\s*raw\s*-?%\}\n?([\s\S]*?)\{%-?\s*endraw\s*-?%\}|\{%-?\s*comment\s*-?%\}[\s\S]*?\{%-?\s*endcomment\s*-?%\}/g;

export function embedOf(tag: EngineTag): string | undefined {
  const { args, named } = tag;
  const service = named.provider ?? tag.name.replace(/[_-]?(simple|player|embed|lite)$/, "");
  const given = named.id ?? named.videoid ?? named.repo ?? named.url ?? named.src ?? named.href;
  const id =
    given ??
    (service === "gist"
      ? args.slice(0, 2).join("/")
      : /^(tw|x$)/.test(service)
        ? args.at(-1)
        : args[0]) ??
    "";
  const isUrl = /^https?:/.test(id) || (/video|cast|asciinema/.test(service) && isPlayable(id));
  const url = isUrl ? id : id && EMBEDS.has(service) && EMBEDS.get(service) + id;
  if (!url || isPicture(url)) return undefined;
  if (EMBEDS.has(service)) tag.args = args.filter((arg) => /\s/.test(arg));
  const [href, title] = [url.replace(/\s/g, "%20"), named.title ?? named.caption ?? named.text];
  return service !== "link" && isPlayable(href) ? imageHtml(href, title) : linkTo(href, title);
}

const picture: TagHandler = ({ named, args }, context) => {
  const src =
    named.src ??
    named.path ??
    named.image_path ??
    named.url ??
    named.image ??
    named.file ??
    named.img ??
    args.slice(0, 1).find((arg) => /\/|\.\w/.test(arg));
  const credit = named.attrlink ? linkTo(named.attrlink, named.attr) : named.attr;
  const texts = Object.keys(named).filter((key) => TEXT_KEY.test(key) && !/(alt|attr)$/.test(key));
  const caption = [...texts.map((key) => named[key]), credit].filter(Boolean).join(" ");
  const image = src && imageHtml(src, named.alt ?? args[1]);
  return image && figureHtml(linkTo(named.link, image) || image, context.rewrite(caption));
};

/** The Minimal Mistakes theme lists a gallery's images in the front matter. */
const gallery: TagHandler = ({ named, isInclude }, { dialect }) => {
  const pictures = dialect.fields.items(named.id ?? "gallery").flatMap(({ fields }) => {
    const src = fields.text("image_path", "url");
    return src ? imageHtml(src, fields.text("alt", "title")) : [];
  });
  return isInclude && pictures[0] ? figureHtml(pictures.join(" "), named.caption ?? "") : undefined;
};

const highlight: TagHandler = (tag, context) => {
  const [language] = tag.args.splice(0);
  const isInSentence = /hl_inline/.test(tag.text) || !context.startsLine();
  const written = tag.isClosing ? "" : context.readBody(tag.name);
  const code = written
    ?.replace(LIQUID_IN_CODE, "$1")
    .replace(/(\{\{[<%]\s*)\/\*(.*?)\*\/(\s*[>%]\}\})/g, "$1$2$3");
  if (!code) return code;
  return isInSentence && !code.includes("\n") ? `\`\` ${code} \`\`` : fenced(code, language);
};

const maths: TagHandler = (tag, context) => {
  const isInline = tag.args.splice(0)[0] === "inline";
  const tex = tag.isClosing ? "" : context.readBody(tag.name)?.trim();
  if (!tex) return "";
  // Some themes' tags only protect maths that has its own delimiters.
  if (/^(\$|\\[[(])/.test(tex)) return tex.replace(/^\\[[(]|\\[)\]]$/g, () => "$$");
  return isInline || !context.startsLine() ? `$${tex}$` : `\n$$\n${tex}\n$$\n`;
};

const reference: TagHandler = ({ named, args }) => (named.path ?? args[0])?.replaceAll(" ", "%20");

export const SHARED_TAGS: Record<string, TagHandler> = {
  ...{ figure: picture, image: picture, img: picture, picture, gallery },
  ...{ highlight, katex: maths, math: maths, mathjax: maths, ref: reference, relref: reference },
  mermaid: (tag, context) =>
    tag.isClosing ? "" : fenced(context.readBody("mermaid") ?? "", "mermaid"),
  post_url: ({ args }) => `${args.join("%20")}.md`,
  param: ({ args }, { dialect }) =>
    dialect.fields.withDefaults(dialect.siteVariables ?? dialect.fields).text(args.pop() ?? ""),
  link(tag, context) {
    const url = tag.named.href ?? tag.named.to;
    if (tag.isClosing) return "</a>";
    if (url && context.isClosed("link")) return `<a${attribute("href", url)}>`;
    return url || /^https?:/.test(tag.args[0] ?? "") ? embedOf(tag) : `/${tag.args.join("%20")}`;
  },
  // The page has its own table of contents.
  toc: () => "",
  rawhtml: () => "",
};

/** Renders a wrapper tag (details, quote, callout) or an embed. */
export function sharedTag(tag: EngineTag, isUnclosed = false): string | undefined {
  const { name, args, named, isClosing } = tag;
  function pair(element: string, opening: string): string | undefined {
    if (isClosing) return block(`</${element}>`);
    if (!isUnclosed) return block(`<${element}${opening}`);
    const content = named.content ?? named.text ?? named.message ?? named.quote;
    return content && block(`<${element}${opening}\n\n${content}\n\n</${element}>`);
  }
  if (COLLAPSIBLES.includes(name)) {
    const summary = named.summary ?? named.title ?? args.join(" ");
    return pair("details", `><summary>${escapeHtml(summary)}</summary>`);
  }
  if (QUOTES.includes(name)) {
    const author = [named.author, named.source, ...args].filter(Boolean).join(", ");
    return pair("blockquote", `${attribute("data-author", author)}>`);
  }
  if (CALLOUTS.includes(name) || calloutKindOf(name)) {
    const first = calloutKindOf(args[0] ?? "");
    const kind = calloutKindOf(named.type ?? "") ?? first ?? calloutKindOf(name) ?? "note";
    tag.args = args.slice(first ? 1 : 0).filter((arg) => !/^(true|false)$/.test(arg));
    return pair(
      "aside",
      ` data-callout="${kind}"${attribute("title", named.title ?? tag.args.join(" "))}>`,
    );
  }
  return isClosing ? undefined : embedOf(tag);
}
