// Pipe tables. markdown-it's own rule drops any cells beyond the header's width.
import type { MarkdownIt, StateBlock } from "markdown-it";
import { isInBlock, lineAt } from "./blockLines";

const DELIMITER_ROW = /^(?=.*[-=])(?=.*[|:])(?!- )[-=:|+ \t]+$/;
const PIPE = /\\.|(\|)/g;
const PIPE_IN_PROSE =
  /\\.|(?<ticks>`+).*?\k<ticks>|\$\$.*?\$\$|\$[^\s$](?:[^$]*[^\s$])?\$(?!\d)|\[\[.*?\]\]|(\|)/g;
/** Short rows are padded, unless the table would then exceed this many cells. */
const MAX_FILLED_CELLS = 50_000;

function split(row: string, pattern: RegExp): string[] {
  const pipes = [...row.matchAll(pattern)].flatMap(({ index, 0: mark }) =>
    mark === "|" ? index : [],
  );
  const cells = [-1, ...pipes].map((start, at) => row.slice(start + 1, pipes[at]).trim());
  const inner = cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
  return inner.map((cell) => cell.replaceAll("\\|", "|"));
}

/** A pipe in code, maths or a wiki link is a separator, unless that gives too many cells. */
function cellsOf(row: string, columns: number): string[] {
  const cells = split(row, PIPE);
  return cells.length > columns && row.length < 10_000 ? split(row, PIPE_IN_PROSE) : cells;
}

function push(
  state: StateBlock,
  rows: { line: number; cells: string[] }[],
  aligns: string[],
  hasHead: boolean,
) {
  const widest = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  );
  const width = Math.max(widest, hasHead ? (rows[0]?.cells.length ?? 0) : 0);
  state.push("table_open", "table", 1);
  for (const [index, { line, cells }] of rows.entries()) {
    const tag = hasHead && index === 0 ? "th" : "td";
    state.push("tr_open", "tr", 1).map = [line, line + 1];
    const count = width * rows.length > MAX_FILLED_CELLS ? cells.length : width;
    for (let column = 0; column < count; column++) {
      const cell = state.push(`${tag}_open`, tag, 1);
      if (aligns[column]?.endsWith(":"))
        cell.attrSet("align", aligns[column]?.startsWith(":") ? "center" : "right");
      Object.assign(state.push("inline", "", 0), { content: cells[column] ?? "", children: [] });
      state.push(`${tag}_close`, tag, -1);
    }
    state.push("tr_close", "tr", -1);
  }
  state.push("table_close", "table", -1);
}

/** In Kramdown a table needs no header row, and may have extra delimiter rows. */
export function tables(markdown: MarkdownIt, isKramdown?: boolean): void {
  function rule(state: StateBlock, start: number, end: number, silent: boolean): boolean {
    const first = lineAt(state, start);
    if (!first.includes("|") || (state.sCount[start] ?? 0) - state.blkIndent >= 4) return false;
    // A table that is not indented ends the list above it.
    const isBesideList = (state.sCount[start] ?? 0) < state.blkIndent;
    const hasSecond = start + 1 < end && (isBesideList || isInBlock(state, start + 1));
    const second = hasSecond ? lineAt(state, start + 1) : "";
    const aligns = DELIMITER_ROW.test(second) ? split(second.replaceAll("+", "|"), PIPE) : [];
    const isValid = first.startsWith("|") || cellsOf(first, aligns.length).length === aligns.length;
    const hasHead = aligns.length > 0 && isValid;
    if (!hasHead && (silent || !isKramdown || !/^\|.*\|/.test(first))) return false;
    if (silent) return true;
    const terminators = state.md.block.ruler.getRules("blockquote");
    const rows: { line: number; cells: string[] }[] = [];
    let line = start;
    for (; line < end && isInBlock(state, line); line++) {
      const text = lineAt(state, line);
      if (hasHead && line === start + 1) continue;
      if (
        line > start &&
        !text.startsWith("|") &&
        terminators.some((ends) => ends(state, line, end, true))
      )
        break;
      if (isKramdown && !text.includes("|")) break;
      const isRule = isKramdown && DELIMITER_ROW.test(text) && /[-=]{3}/.test(text);
      if (!isRule) rows.push({ line, cells: cellsOf(text, aligns.length) });
    }
    push(state, rows, aligns, hasHead);
    state.line = line;
    return true;
  }
  markdown.block.ruler.at("table", rule, { alt: ["paragraph", "reference"] });
}
