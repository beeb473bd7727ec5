import type { StateBlock } from "markdown-it";

/** A source line without its indentation or its blockquote and list markers. */
export const lineAt = (state: StateBlock, line: number) =>
  state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);

/** Whether a line is non-empty and inside the blockquote or list item being parsed. */
export const isInBlock = (state: StateBlock, line: number) =>
  !state.isEmpty(line) && (state.sCount[line] ?? 0) >= state.blkIndent;
