import type { Change } from "./editing/editor";
import { removePiece, select, selectNext, step, turn } from "./editing/pieceChanges";

/** Shortcuts that apply while the room has focus. */
export const ROOM_KEYS: Record<string, Change> = {
  n: selectNext(1),
  p: selectNext(-1),
  arrowleft: step("left"),
  arrowright: step("right"),
  arrowup: step("up"),
  arrowdown: step("down"),
  r: turn,
  escape: select(undefined),
  delete: removePiece,
  backspace: removePiece,
};
