// Pointer and keyboard handling for desktop icons and the explorer's files. Each is a real link.

import type { KeyboardEvent, MouseEvent } from "react";
import { isModified } from "../../runtime/modifierKeys";

export const ARROWS: Record<string, [x: number, y: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** A mouse opens an item on double-click. A tap, a key or a screen reader opens it at once. */
export function opensAtOnce({ nativeEvent, detail }: MouseEvent): boolean {
  const { pointerType = "mouse" } = nativeEvent as Partial<PointerEvent>;
  // Safari reports `pointerType` "mouse" for every click, hence the media query.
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

/** Arrow keys focus the nearest link in their direction, and Home and End the first and last. */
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
