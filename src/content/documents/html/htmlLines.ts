// In CommonMark an HTML block runs to the next blank line, so a heading below a <br> is not parsed.
// This rule ends the block with its element instead, as Kramdown, MDX and older Hugo do.
import type { MarkdownIt, StateBlock } from "markdown-it";
import { isInBlock, lineAt } from "../blockLines";

const BLOCK_TAG =
  /<(\/?)(?:div|p|h[1-6]|table|ul|ol|dl|blockquote|figure|figcaption|details|summary|center|section|aside|iframe|video)\b[^<>]*?(\/?)>/gi;
const STARTS_BLOCK = new RegExp(`^(?:${BLOCK_TAG.source}|<hr\\b)`, "i");
const LONE_INLINE_TAG = /^<\/?(?:br|img|a|span|font|b|i|em|strong|u|small|sub|sup)\b[^<>]*>\s*$/i;
const MAX_LINES = 500;

/** The line after the element that opens at `start`, if it closes before a blank line. */
function endOfElement(state: StateBlock, start: number, end: number): number | undefined {
  let depth = 0;
  for (
    let line = start;
    line < Math.min(end, start + MAX_LINES) && isInBlock(state, line);
    line++
  ) {
    for (const [, closes, isSelfClosing] of lineAt(state, line).matchAll(BLOCK_TAG))
      depth += closes ? -1 : isSelfClosing ? 0 : 1;
    if (depth > 0) continue;
    // Ending the block here would turn an indented next line into a code block.
    const isNextIndented = (state.sCount[line + 1] ?? 0) - state.blkIndent >= 4;
    return isNextIndented ? undefined : line + 1;
  }
  return undefined;
}

function pushHtml(state: StateBlock, start: number, next: number): true {
  state.line = next;
  const content = state.getLines(start, next, state.blkIndent, true);
  Object.assign(state.push("html_block", "", 0), { content, map: [start, next] });
  return true;
}

function rule(state: StateBlock, start: number, end: number, isMdx: boolean): boolean {
  const first = lineAt(state, start);
  if (first[0] !== "<" || !(STARTS_BLOCK.test(first) || LONE_INLINE_TAG.test(first))) return false;
  // In MDX, an element's children are Markdown too.
  const next = isMdx && /^<[^<>]*>\s*$/.test(first) ? start + 1 : endOfElement(state, start, end);
  return next !== undefined && pushHtml(state, start, next);
}

export function htmlLines(markdown: MarkdownIt, isMdx: boolean): void {
  markdown.block.ruler.before("html_block", "html_lines", (state, start, end) =>
    rule(state, start, end, isMdx),
  );
}

/** For HTML posts: parses only code fences, which the engine's tags were rewritten to. */
export function htmlOnly(markdown: MarkdownIt): void {
  markdown.block.ruler.enableOnly(["fence"]);
  markdown.block.ruler.push("html_only", (state, start, end) => {
    let next = start + 1;
    while (next < end && !lineAt(state, next).startsWith("```")) next++;
    return pushHtml(state, start, next);
  });
}
