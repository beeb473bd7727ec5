// What differs between a README on GitHub and a write-up, apart from links.
import { slug as anchorOf } from "github-slugger";
import MarkdownIt from "markdown-it";
import { full as emoji } from "markdown-it-emoji";
import { GONE, replaceLinks, writeLink } from "./markup";
import { oneLine } from "./repository";

const emojiParser = new MarkdownIt("zero").use(emoji, { shortcuts: {} });
const SHORTCODE = /(?<![\w/]):[\w+-]+:/g;
const HEADING =
  /^ {0,3}#{1,6} +(.+)|^(\S.*)\n(?:={2,}|-{2,}) *$|<h[1-6]\b[^<>]*>([\s\S]{0,5000}?)<\/h[1-6]>/im;
/** Maths, which stays, or a mark that would open a comment, a template tag or a wiki link. */
const FOREIGN_SYNTAX =
  /\$\$[^$]+\$\$|\$[^\s$][^$\n]*\$|\{(?=[{%:]|\s*\/\*)|%(?=%)|\[(?=\[[^[\]]+\]\](?![([]))/g;
const FILLER = `(?:[ \\t*+·•-]|&nbsp;|<br ?/?>|${GONE})`;
const EMPTY_ELEMENT = new RegExp(
  `<(p|div|h\\d|b|sub|sup)\\b[^<>]*>(?=[^<]*${GONE})(?:\\s|${FILLER.replace(" \\t", "")})*</\\1>`,
  "gi",
);
/** A row of a table starts with "|", and stays. */
const EMPTY_LINE = new RegExp(`^(?! *\\|)(?=.*${GONE})(?:${FILLER}|[|#])*$`, "gm");
const EMPTY_SECTION = new RegExp(
  `^(#+) .*\\n\\s*${GONE}[\\s${GONE}]*(?=^(?!\\1#)#+ |$(?![^]))`,
  "gm",
);

const entity = (mark: string) => `&#${mark.charCodeAt(0)};`;

const withEmoji = (text: string) =>
  text.replace(SHORTCODE, (code) => emojiParser.renderInline(code));

/** For a title or a description, which also go into the PDF, whose fonts have no emoji. */
export const withoutEmoji = (text = "") =>
  oneLine(
    withEmoji(text).replace(
      /(?![©®™])[\p{Extended_Pictographic}\p{Emoji_Presentation}]\uFE0F?\u200D?/gu,
      "",
    ),
  );

/** Removes a first heading that repeats the name, and returns its spelling. A logo in it stays. */
export function takeTitle(markdown: string, name: string): { text: string; title?: string } {
  const letters = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  let title: string | undefined;
  const text = markdown.replace(HEADING, (whole, atx, setext, html) => {
    const pictures: string[] = [];
    const wordsIn = (text: string): string =>
      replaceLinks(text, (link) => {
        if (link.isMedia) pictures.push(writeLink(link));
        return link.isMedia ? "" : wordsIn(link.text);
      });
    const words = withoutEmoji(
      wordsIn(atx ?? setext ?? html).replace(/<[^<>]*>|[*\uFDD0]|&nbsp;| #+ *$/g, " "),
    );
    if (words && letters(words) !== letters(name)) return whole;
    title = words;
    if (pictures.length === 0) return GONE;
    return html ? `<p>${pictures.join(" ")}</p>` : `${pictures.join(" ")}\n`;
  });
  return { text, title };
}

/** Writes what only GitHub understands in the way that Hompy does. */
export const fromGitHubSyntax = (markdown: string) =>
  markdown
    .replace(/<picture\b[^<>]*>\s*|<source\b[^<>]*srcset[^<>]*>\s*/gi, "")
    .replace(/<\/picture>/gi, GONE)
    // GitHub shows none of these.
    .replace(/<(iframe|object|audio|script|style)\b[^<>]*>[\s\S]{0,5000}?<\/\1>/gi, GONE)
    // GitHub plays an attachment whose URL stands alone on a line.
    .replace(
      /^<?(https:\/\/(?:github\.com\/(?:user-attachments|[\w-]+\/[\w.-]+)\/assets\/[\w/-]+|[\w-]*user-images\.githubusercontent\.com\/[^\s>]+\.(?:mp4|mov|webm)))>? *$/gim,
      "![]($1)",
    )
    // Hompy keeps the id of a link or a heading only.
    .replace(/<(?:div|p|span)\b[^<>]*\sid=("[^"<>]+")[^<>]*>/gi, "$&<a id=$1></a>")
    // A heading's anchor on GitHub has the emoji's name in it.
    .replace(/^#+ +(.*(?<![\w/]):[\w+-]+:.*)/gm, (line, text) =>
      /[[<\uFDD1]/.test(text) ? line : `${line} {#${anchorOf(text.trim())}}`,
    );

/** Removes what was left empty, and escapes what Hompy would take for a blog engine's syntax. */
export const tidied = (markdown: string) =>
  withEmoji(markdown)
    .replace(EMPTY_ELEMENT, GONE)
    .replace(EMPTY_ELEMENT, GONE)
    .replace(EMPTY_LINE, GONE)
    .replace(EMPTY_SECTION, "")
    .replace(new RegExp(`^${GONE}\\n|${GONE}`, "gm"), "")
    .replace(FOREIGN_SYNTAX, (mark) => (mark[1] ? mark : entity(mark)))
    // The pictures that stay are masked by now, so these are text, or an "!" before a new link.
    .replace(/!(?=\[)|<(?=(?:img|video|embed|iframe)\b)/gi, entity)
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\s*\n|\s+$/g, "");
