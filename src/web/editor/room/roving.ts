import type { KeyboardEvent } from "react";

/** Roving tabindex: arrow keys move focus among a group's buttons, which are one Tab stop. */
export function rove(event: KeyboardEvent<HTMLElement>): HTMLButtonElement | undefined {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button.contains(event.target as Node));
  const perRow = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
  const targets: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at - perRow,
    ArrowDown: at + perRow,
    Home: 0,
    End: buttons.length - 1,
  };
  if (!(event.key in targets)) return undefined;
  event.preventDefault();
  const next = buttons[targets[event.key] ?? at];
  next?.focus();
  return next;
}
