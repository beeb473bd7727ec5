import type { KeyboardEvent } from "react";
import type { Change } from "./editing/editor";
import { remove, selectNext, step, turn } from "./editing/pieceChanges";

/** In lower case. With a Korean or Cyrillic layout, the Latin letter of the same key. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return (isLatin ? key : code.replace("Key", "")).toLowerCase();
}

export const hasCommand = ({ ctrlKey, metaKey }: KeyboardEvent) => ctrlKey || metaKey;

/** While the room has the focus. */
export const ROOM_KEYS: Record<string, Change> = {
  n: selectNext(1),
  p: selectNext(-1),
  arrowleft: step("left"),
  arrowright: step("right"),
  arrowup: step("up"),
  arrowdown: step("down"),
  r: turn,
  delete: remove,
  backspace: remove,
};
