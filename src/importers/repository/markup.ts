// Edits a README's Markdown in place. A parser's tree has no inline positions, and printing one
// again would change the owner's formatting.
import { DomUtils, parseDocument } from "htmlparser2";
import MarkdownIt, { type Env } from "markdown-it";
import { FrontMatterMap } from "../../content/documents/fields";
import { blockTokensOf } from "../../content/documents/parser";
import { isVideo } from "../../content/embeds/embeds";
import { escapeHtml } from "../../model/text/escape";

export const DIALECT = { rules: [], isMdx: false, isHtml: false, fields: new FrontMatterMap() };
/** Marks where something was removed, so that what this leaves empty can go too. */
export const GONE = "\uFDD0";
const MASK = /\uFDD1(\d+)\uFDD2/g;

const { normalizeReference, unescapeAll } = new MarkdownIt().utils;
const VERBATIM =
  /\\[\\`<[\]!]|(?<!`)(`+)(?!`)(?:(?!\n\s*\n)[\s\S]){1,2000}?(?<!`)\1(?!`)|<pre\b(?:(?!<img |<a |<pre)[\s\S])*?<\/pre>|<!--[\s\S]*?(?:-->|$)/gi;
const LABEL = String.raw`\[((?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*)\]`;
const TARGET = String.raw`\(\s*(<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\)| (?=[^\s"'()]))*)(\s+(?:"[^"]*"|'[^']*'|\([^()]*\)))?\s*\)`;
const ATTRIBUTES = `\\s(?:"[^"]*"|'[^']*'|[^<>"'])*["']?>`;
const REFERENCE = new RegExp(`${LABEL}(?:(${TARGET})|\\[([^[\\]]*)\\])?`, "g");
const LINK = new RegExp(
  `(!?)${LABEL}${TARGET}|(<a${ATTRIBUTES})(?:((?:(?!<a\\s)[^])*?)</a\\s*>)?|<img${ATTRIBUTES}|<video(?:>|${ATTRIBUTES})(?:(?:(?!<video)[^])*?</video>)?`,
  "gi",
);

export interface Link {
  isMedia: boolean;
  isHtml: boolean;
  url: string;
  /** A link's content as written, or a picture's alternative text. */
  text: string;
  attributes: Record<string, string>;
}

const safeUrl = (url: string) =>
  url.replace(/[\s()<>"\\|]/g, (one) => Buffer.from(one).toString("hex").replace(/../g, "%$&"));

/** Writes a link or a picture in the syntax that it had, since an HTML block takes no Markdown. */
export function writeLink({ isMedia, isHtml, url, text, attributes }: Link): string {
  const { width, id, name, title, poster } = attributes;
  if (!isHtml) return `${isMedia ? "!" : ""}[${text}](${safeUrl(url)}${title ?? ""})`;
  const own = isMedia ? { src: url, poster, width } : { href: url, id: id ?? name };
  const written = Object.entries({ ...own, title })
    .map(([key, value]) => (value ? ` ${key}="${escapeHtml(value)}"` : ""))
    .join("");
  if (!isMedia) return `<a${written}>${text}</a>`;
  return poster || isVideo(url) ? `<video${written}></video>` : `<img${written} alt="${text}">`;
}

/** Replaces each outermost link, picture and video. */
export function replaceLinks(markdown: string, replace: (link: Link) => string): string {
  return markdown.replace(LINK, (whole, bang, label, target, title, anchor, inner = "") => {
    if (label !== undefined) {
      const url = unescapeAll(target.replace(/^<|>$/g, "").trim());
      return replace({
        isMedia: bang === "!",
        isHtml: false,
        url,
        text: label,
        attributes: { title },
      });
    }
    const elements = DomUtils.findAll(() => true, parseDocument(anchor ?? whole).children);
    const attributes = elements[0]?.attribs ?? {};
    const url = anchor
      ? attributes.href
      : (elements.find((one) => one.attribs.src)?.attribs.src ?? "");
    const text = anchor ? inner : escapeHtml(attributes.alt ?? "");
    if (url === undefined) return anchor + replaceLinks(whole.slice(anchor.length), replace);
    return replace({ isMedia: !anchor, isHtml: true, url: url.trim(), text, attributes });
  });
}

/** Masks code, removes comments, and makes reference links inline. `unmask` restores the code. */
export function maskCode(markdown: string) {
  const masked: string[] = [];
  const mask = (code: string) => `\uFDD1${masked.push(code) - 1}\uFDD2`;
  const unmask = (text: string): string => text.replace(MASK, (_, at) => unmask(masked[at] ?? ""));
  const env: Env = {};
  const lines = markdown.replace(/[\uFDD0-\uFDD2]/g, "").split("\n");
  for (const { type, map } of blockTokensOf(lines.join("\n"), DIALECT, env)) {
    const [start = 0, end = 0] = map ?? [];
    if (type === "reference_definition") lines.fill(GONE, start, end);
    if (type === "fence" || type === "code_block")
      for (let at = start; at < end; at++) lines[at] = mask(lines[at] ?? "");
  }
  const inlined = (text: string): string =>
    text.replace(REFERENCE, (_, label, target, _url, _title, name) => {
      const found = !target && env.references?.[normalizeReference(unmask(name || label))];
      const rest = target ?? (name === undefined ? "" : inlined(`[${name}]`));
      return `[${inlined(label)}]${found ? `(${safeUrl(found.href)})` : rest}`;
    });
  const text = lines
    .join("\n")
    .replace(VERBATIM, (one) => (one.startsWith("<!--") ? GONE : mask(one)));
  return { text: inlined(text), mask, unmask };
}

export type Masked = ReturnType<typeof maskCode>;
