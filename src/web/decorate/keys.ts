import type { KeyboardEvent } from "react";
import type { Change } from "./editing/editor";
import { removePiece, selectNext, step, turn } from "./editing/pieceChanges";

/** The key's name in lower case. On a non-Latin layout, the Latin letter of the physical key. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return (isLatin ? key : code.replace("Key", "")).toLowerCase();
}

export const hasCommand = ({ ctrlKey, metaKey }: KeyboardEvent) => ctrlKey || metaKey;

/** Shortcuts that apply while the room has focus. */
export const ROOM_KEYS: Record<string, Change> = {
  n: selectNext(1),
  p: selectNext(-1),
  arrowleft: step("left"),
  arrowright: step("right"),
  arrowup: step("up"),
  arrowdown: step("down"),
  r: turn,
  delete: removePiece,
  backspace: removePiece,
};
