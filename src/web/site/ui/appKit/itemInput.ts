// What the desktop's icons and a folder's files have in common. Each is a real link.

import type { KeyboardEvent, MouseEvent } from "react";
import { isModified } from "../../runtime/modifierKeys";

export const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** A mouse selects with one click and opens with two. A tap, a key or a screen reader opens at once. */
export function opensAtOnce({ nativeEvent, detail }: MouseEvent): boolean {
  const { pointerType = "mouse" } = nativeEvent as Partial<PointerEvent>;
  // Safari calls every click a mouse's.
  return (
    detail === 0 ||
    pointerType !== "mouse" ||
    matchMedia("(hover: none) and (pointer: coarse)").matches
  );
}

function nearestLink(links: HTMLElement[], from: HTMLElement, [x, y]: [number, number]) {
  const origin = from.getBoundingClientRect();
  let nearest: HTMLElement | undefined;
  let least = Infinity;
  for (const link of links) {
    const { left, top } = link.getBoundingClientRect();
    const [across, down] = [left - origin.left, top - origin.top];
    const along = across * x + down * y;
    const distance = along + 4 * Math.abs(across * y + down * x);
    if (along > 1 && distance < least) [nearest, least] = [link, distance];
  }
  return nearest;
}

/** Moves the focus to the nearest link in an arrow's direction, or to the first or the last. */
export function focusByArrow(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget } = event;
  const arrow = ARROWS[key];
  if (isModified(event) || !(arrow || key === "Home" || key === "End")) return;
  event.preventDefault();
  const links = [...currentTarget.querySelectorAll("a")];
  const from = links.find((link) => link === target);
  const next = arrow && from ? nearestLink(links, from, arrow) : links.at(key === "End" ? -1 : 0);
  next?.focus();
}
