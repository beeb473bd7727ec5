// Editors and other resume tools emit a few HTML tags. A tag is parsed only if it is closed, so
// that List<B> and "the <p> element" stay text.
import type { MarkdownIt, StateInline } from "markdown-it";

const CODE_OR_TAG = /`[^`\n]*`|<(\/?)(p|ul|ol|li|a|b|strong|i|em)(\s+[\w-]+=[^<>]*)?\s*>/gi;
const LINE_BREAK = /<\/?br ?\/?> ?/iy;
const BLOCK_TAGS = ["p", "ul", "ol", "li"];
const INLINE_TAGS: Record<string, string> = { a: "a", b: "b", strong: "b", i: "em", em: "em" };

interface PairedTag {
  name: string;
  attributes: string;
  start: number;
  end: number;
  /** Set on an opening tag. */
  closing?: PairedTag;
}

/** The matched opening and closing tags outside code, in source order. */
function pairedTags(text: string): PairedTag[] {
  const unclosed = new Map<string, PairedTag[]>();
  const paired: PairedTag[] = [];
  for (const { 0: whole, 1: slash, 2: written, 3: attributes = "", index } of text.matchAll(
    CODE_OR_TAG,
  )) {
    if (!written) continue;
    const name = written.toLowerCase();
    const tag = { name, attributes, start: index, end: index + whole.length };
    const waiting = unclosed.get(name) ?? [];
    unclosed.set(name, waiting);
    const opening = slash ? waiting.pop() : undefined;
    if (opening) paired.push({ ...opening, closing: tag }, tag);
    if (!slash) waiting.push(tag);
  }
  return paired.sort((a, b) => a.start - b.start);
}

function attributeOf({ attributes }: PairedTag, name: string): string | undefined {
  const value = new RegExp(`\\s${name}=(?:"([^"]*)"|'([^']*)'|(\\S+))`, "i").exec(attributes);
  return value?.slice(1).join("");
}

/** Rewrites HTML paragraphs and lists as Markdown-style lines. */
export function blockTagsAsLines(text: string): string {
  /** For each open list, its next item number, or undefined if it is unordered. */
  const lists: (number | undefined)[] = [];
  const passages: string[] = [];
  let [position, depth, marker] = [0, 0, ""];
  for (const tag of pairedTags(text).filter(({ name }) => BLOCK_TAGS.includes(name))) {
    const inner = text.slice(position, tag.start);
    position = tag.end;
    if (depth === 0) passages.push(inner);
    else if (inner.trim()) {
      const indent = " ".repeat(Math.min(lists.length, 20) * 2 + (marker ? 0 : 1));
      passages.push((lists.length > 0 ? indent : "") + marker + inner.replace(/\s+/g, " ").trim());
      marker = "";
    }
    depth += tag.closing ? 1 : -1;
    if (tag.name === "li") {
      const number = lists.at(-1);
      marker = !tag.closing ? "" : number === undefined ? "• " : `${number}. `;
      if (tag.closing && number !== undefined) lists[lists.length - 1] = number + 1;
    } else if (tag.name !== "p") {
      if (!tag.closing) lists.pop();
      else lists.push(tag.name === "ol" ? Number(attributeOf(tag, "start")) || 1 : undefined);
    }
  }
  return [...passages, text.slice(position)].join("\n\n");
}

const tagsByState = new WeakMap<StateInline, Map<number, PairedTag>>();

function tagAt(state: StateInline): PairedTag | undefined {
  const tags =
    tagsByState.get(state) ?? new Map(pairedTags(state.src).map((tag) => [tag.start, tag]));
  tagsByState.set(state, tags);
  return tags.get(state.pos);
}

function lineBreakRule(state: StateInline, silent: boolean): boolean {
  LINE_BREAK.lastIndex = state.pos;
  if (!LINE_BREAK.test(state.src)) return false;
  if (!silent) {
    state.pending = state.pending.trimEnd();
    state.push("hardbreak", "br", 0);
  }
  state.pos = LINE_BREAK.lastIndex;
  return true;
}

function inlineTagRule(state: StateInline, silent: boolean): boolean {
  const tag = state.src[state.pos] === "<" ? tagAt(state) : undefined;
  const inlineTag = tag && INLINE_TAGS[tag.name];
  const { md, posMax } = state;
  if (!inlineTag || !tag.closing || tag.closing.end > posMax) return false;
  const href =
    inlineTag === "a" && md.normalizeLink(md.utils.unescapeAll(attributeOf(tag, "href") ?? ""));
  if (href === "") return false;
  if (!silent) {
    const opening = state.push("tag_open", inlineTag, 1);
    if (href) opening.attrSet("href", href);
    [state.pos, state.posMax] = [tag.end, tag.closing.start];
    md.inline.tokenize(state);
    state.push("tag_close", inlineTag, -1);
  }
  [state.pos, state.posMax] = [tag.closing.end, posMax];
  return true;
}

/** A markdown-it plugin for the bold, italic, link and line break tags. */
export function inlineTags(markdown: MarkdownIt): void {
  markdown.inline.ruler.push("tag_line_break", lineBreakRule);
  markdown.inline.ruler.push("tag_mark", inlineTagRule);
}
