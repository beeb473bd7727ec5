import MarkdownIt, { type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import footnote from "markdown-it-footnote";
import mark from "markdown-it-mark";
import { mathRules } from "./mathRules";
import { wikiLinks } from "./wikiLinks";

/** How the engine that a document was written for reads it. */
export interface Dialect {
  isMdx: boolean;
  isJekyll: boolean;
  /** Whether the front matter asks for maths. */
  hasMaths: boolean;
  /** Whether the end of a line is a line break, as in Obsidian and velog. */
  hasLineBreaks: boolean;
}

function createParser() {
  const parser = new MarkdownIt({ html: true, linkify: true })
    .use(cjkFriendly)
    .use(footnote)
    .use(mark)
    .use(mathRules)
    .use(wikiLinks);
  // "main.rs" and "setup.py" are files, not sites.
  parser.linkify.set({ fuzzyLink: false });
  // Addresses are kept as written, and judged when they are resolved.
  parser.normalizeLink = parser.normalizeLinkText = (address) => address;
  parser.validateLink = () => true;
  return parser;
}

const markdown = createParser();
/** MDX indents what is inside a component, and so has no indented code. */
const mdx = createParser().disable("code");
const parserOf = ({ isMdx }: Dialect) => (isMdx ? mdx : markdown);

export function tokensOf(text: string, dialect: Dialect) {
  // The plugin lists each footnote here as ":label", with -1 until something refers to it.
  const refs: Record<string, number> = {};
  const tokens = parserOf(dialect).parse(text, { hasMaths: dialect.hasMaths, footnotes: { refs } });
  const unusedNotes = Object.keys(refs).filter((key) => refs[key] === -1);
  return { tokens, unusedNotes: unusedNotes.map((key) => key.slice(1)) };
}

/** The lines of code blocks, counted from 0. */
export function codeLinesOf(text: string, dialect: Dialect): Set<number> {
  const parser = parserOf(dialect);
  const tokens: Token[] = [];
  parser.block.parse(text, parser, {}, tokens);
  const lines = new Set<number>();
  for (const { type, map } of tokens) {
    const [start = 0, end = 0] = (["fence", "code_block"].includes(type) && map) || [];
    for (let line = start; line < end; line++) lines.add(line);
  }
  return lines;
}
