// Finds TeX in Markdown. The existing plugins parse "$5-$10" as maths, or lose the rest of a
// document after a line such as "$$x$$ is small".
import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";
import { lineAt } from "../blockLines";

/** As in Pandoc: no space just inside a `$`, and no digit or letter after the closing `$`. */
const INLINE =
  /\$\$([\s\S]{1,5000}?)\$\$|\$`([^`]{1,1000})`\$|\$(?![\s$])((?:\\[\s\S]|[^\\$`]){1,1000}?)(?<!\s)\$(?![a-z\d])|\\\\\(([\s\S]{1,1000}?)\\\\\)/iy;
/** MathJax also allows `$ x $`. Requiring a TeX command tells that apart from prices. */
const SPACED = /\$(?=[^$\n]{0,1000}?\\[a-z]{2})((?:\\.|[^\\$`\n]){1,1000})\$(?![a-z\d$])/iy;
/** `\(` and `\[` are also Markdown escapes, so they are maths only when `hasMaths` is set. */
const BRACKETED = /\\\(([\s\S]{1,1000}?)\\\)|\\\[([\s\S]{1,5000}?)\\\]/y;
const MAX_BLOCK_LINES = 200;

function inlineRule(state: StateInline, silent: boolean): boolean {
  const first = state.src[state.pos];
  if (first !== "$" && first !== "\\") return false;
  for (const pattern of state.env.hasMaths ? [INLINE, SPACED, BRACKETED] : [INLINE, SPACED]) {
    pattern.lastIndex = state.pos;
    const [whole, ...groups] = pattern.exec(state.src) ?? [];
    if (!whole || pattern.lastIndex > state.posMax) continue;
    if (!silent) {
      const token = state.push("math", "math", 0);
      token.content = groups.join("");
      // Kramdown uses $$ for inline maths too, so it is display maths only on its own line.
      const around = `${state.src[state.pos - 1] ?? ""}${state.src[pattern.lastIndex] ?? ""}`;
      token.block = whole.startsWith("\\[") || (whole.startsWith("$$") && /^\n*$/.test(around));
    }
    state.pos += whole.length;
    return true;
  }
  return false;
}

/** `$$` needs a block rule, since a line of TeX may look like a list or a setext underline. */
function blockRule(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (!/^\$\$(?!.*\$\$)/.test(lineAt(state, start))) return false;
  const lines = [lineAt(state, start).slice(2)];
  for (let line = start + 1; line < Math.min(end, start + MAX_BLOCK_LINES); line++) {
    const [tex = "", after] = lineAt(state, line).split("$$");
    lines.push(tex);
    if (after === undefined) continue;
    if (after.trim()) return false;
    if (silent) return true;
    state.line = line + 1;
    const fields = { content: lines.join("\n"), block: true, map: [start, state.line] };
    Object.assign(state.push("math", "math", 0), fields);
    return true;
  }
  return false;
}

export function mathRules(markdown: MarkdownIt): void {
  markdown.inline.ruler.before("escape", "math", inlineRule);
  markdown.block.ruler.after("fence", "math", blockRule, {
    alt: ["paragraph", "blockquote", "list"],
  });
}
