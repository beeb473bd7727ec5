import { type KeyboardEvent, type MouseEvent, type PointerEvent, useEffect, useRef } from "react";
import { clamp } from "../../../../model/clamp";
import { isModified } from "../../runtime/modifierKeys";
import { ARROWS } from "../../ui/appKit/itemInput";
import type { Game } from "./rules";

const HOLD_MS = 350;
const BOTH_BUTTONS = 3;

export interface Moves {
  /** Opens or chords, or in flag mode flags. */
  press(cell: number): void;
  flag(cell: number): void;
  /** Does nothing to a covered cell. */
  chord(cell: number): void;
}

function cellOf({ target }: { target: EventTarget }): number | undefined {
  const cell =
    target instanceof Element
      ? target.closest<HTMLElement>("[data-cell]")?.dataset.cell
      : undefined;
  return cell === undefined ? undefined : Number(cell);
}

export function useFieldInput({ columns, rows }: Game, moves: Moves) {
  const hold = useRef<{ timer?: ReturnType<typeof setTimeout>; isHandled?: boolean }>({});
  const release = () => clearTimeout(hold.current.timer);
  useEffect(() => () => clearTimeout(hold.current.timer), []);

  return {
    onPointerDown(event: PointerEvent) {
      const cell = cellOf(event);
      release();
      hold.current = {};
      if (cell === undefined || event.pointerType === "mouse") return;
      hold.current.timer = setTimeout(() => {
        hold.current.isHandled = true;
        moves.flag(cell);
      }, HOLD_MS);
    },
    onPointerUp: release,
    onPointerCancel: release,
    // Pressing a second mouse button fires `mousedown`, but not `pointerdown`.
    onMouseDown(event: MouseEvent) {
      const cell = cellOf(event);
      if (cell === undefined || hold.current.timer) return;
      const isChord = event.button === 1 || event.buttons === BOTH_BUTTONS;
      // A Mac's right-click may be a Control-click.
      hold.current.isHandled = isChord || event.button === 2 || event.ctrlKey;
      if (isChord) {
        event.preventDefault();
        moves.chord(cell);
      } else if (hold.current.isHandled) {
        moves.flag(cell);
      }
    },
    onClick(event: MouseEvent) {
      const cell = cellOf(event);
      if (cell !== undefined && !(hold.current.isHandled && event.detail > 0)) moves.press(cell);
    },
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
    onKeyDown(event: KeyboardEvent<HTMLElement>) {
      const cell = cellOf(event);
      if (cell === undefined || isModified(event)) return;
      const [x, y = 0] = { ...ARROWS, Home: [-columns], End: [columns] }[event.key] ?? [];
      if (x !== undefined) {
        const row = clamp(Math.floor(cell / columns) + y, 0, rows - 1);
        const next = row * columns + clamp((cell % columns) + x, 0, columns - 1);
        event.currentTarget.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
      } else if (event.key === "Enter" || event.key === " ") {
        moves.press(cell);
        // Match the physical key too, since it types another letter on a Korean layout.
      } else if (event.key.toLowerCase() === "f" || event.code === "KeyF") {
        moves.flag(cell);
      } else {
        return;
      }
      event.preventDefault();
    },
  };
}
