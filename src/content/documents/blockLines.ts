import type { StateBlock } from "markdown-it";

/** A line without its indentation, or the marks of the quote or list that it is in. */
export const lineAt = (state: StateBlock, line: number) =>
  state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);

/** Whether a line has text, and belongs to the quote or list item that is being read. */
export const isInBlock = (state: StateBlock, line: number) =>
  !state.isEmpty(line) && (state.sCount[line] ?? 0) >= state.blkIndent;
