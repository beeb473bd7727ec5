import { createInlineParser } from "../../content/text/markdown";
import { textNodesOf } from "../../content/text/tokenTree";
import type { TextNode } from "../../model/text/richText";
import { lineOf, linksIn, plainTextOf, type RichLine } from "./lines";

const markdown = createInlineParser();

/** Rewrites the Typst commands that RenderCV allows, and the LaTeX ones of its version 1. */
const COMMANDS: [RegExp, string][] = [
  [/<!--[\s\S]*?-->|#hide\[[^[\]]*\]/g, ""],
  [/``([^`]+?)(?:''|"(?![^`]*``(?!\w)))/g, "“$1”"],
  [/(?<!\S)`([^`\n]+?)'(?!\p{L}|[^`]*\S`)/gu, "‘$1’"],
  [/#strong\[([^[\]]*)\]|\\textbf\{([^{}]*)\}/g, "**$1$2**"],
  [/#emph\[([^[\]]*)\]|\\(?:textit|emph)\{([^{}]*)\}/g, "*$1$2*"],
  [/#(?:underline|text|smallcaps|highlight|box|super|sub)(?:\([^()]*\))?\[([^[\]]*)\]/g, "$1"],
  [/\\(?:underline|textsc|texttt|textsuperscript)\{([^{}]*)\}/g, "$1"],
  [/#link\("([^"]*)"\)\[([^[\]]*)\]|\\href\{([^{}]*)\}\{([^{}]*)\}/g, "[$2$4]($1$3)"],
  [/#(?:h|v|linebreak|pagebreak)\([^()]*\)|\\(?:newline|hfill)\b/g, " "],
];
const MATH = /(\$\$.+?\$\$)/;
/** A generic link after a title, as in "Name | [demo](…)". */
const TRAILING_LINK =
  /(?<=\S)[ |:–-]{1,5}\(?\[(link|github|demo|code|paper|pdf)\]\([^()\s]*\)\)?$/i;

const withoutCommands = (text: string) =>
  COMMANDS.reduce((rest, [command, plain]) => rest.replace(command, plain), text);

function parseInline(line: string): TextNode[] {
  const literal = line
    .split(MATH)
    .map((part, index) => (index % 2 ? part.replace(/[\\*_`[]/g, "\\$&") : part));
  return textNodesOf(markdown.parseInline(literal.join(""), {})[0]?.children ?? []);
}

/** As in Markdown, a paragraph continues until a blank line or a list item. */
export function fromMarkdown(text: string | undefined): RichLine[] {
  const passages = withoutCommands(text ?? "").split(/\n *\n|\n(?= *(?:[-*•]|\d+\.) )/);
  return passages.map((passage) => {
    const line = lineOf(parseInline(passage.trim()));
    return line.marker && passage.startsWith("  ") ? { ...line, depth: 1 } : line;
  });
}

/** Splits Markdown into plain text and links, for names and titles, which cannot have markup. */
export function wordsAndLinks(text: string | undefined): { words?: string; links: string[] } {
  const plain = withoutCommands(text ?? "").trim();
  return {
    words: plainTextOf(parseInline(plain.replace(TRAILING_LINK, ""))) || undefined,
    links: linksIn(parseInline(plain)),
  };
}
