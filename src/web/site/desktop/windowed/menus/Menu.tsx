import { Fragment, type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { clamp } from "../../../../../model/clamp";
import type { MenuItem } from "../../../ui/appKit/contract";
import { useDismissal } from "../../../ui/useDismissal";
import { zoomOf } from "../trackPointer";
import styles from "./Menu.module.css";
import type { MenuProps } from "./MenuSlot";
import { stepFocus } from "./stepFocus";

export function Menu({ menu, onClose }: MenuProps) {
  const { x, y, button } = menu;
  const root = useRef<HTMLDivElement>(null);
  const [opener] = useState(() => document.activeElement);
  const groups = menu.groups
    .map((group) => group.filter((item): item is MenuItem => Boolean(item)))
    .filter((group) => group[0]);
  const items = () => [...(root.current?.querySelectorAll<HTMLElement>("button:enabled") ?? [])];

  function close(returnsFocus: boolean): void {
    if (returnsFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    onClose();
  }
  useDismissal(root, button, close);

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return;
    const { width, height } = element.getBoundingClientRect();
    const zoom = zoomOf(element);
    element.style.left = `${clamp(x, 0, innerWidth - width) / zoom}px`;
    element.style.top = `${Math.max(0, y + height > innerHeight ? y - height : y) / zoom}px`;
    element.querySelector<HTMLElement>("button:enabled")?.focus({ preventScroll: true });
    button?.setAttribute("aria-expanded", "true");
    return () => button?.removeAttribute("aria-expanded");
  }, [x, y, button]);

  function onKey(event: KeyboardEvent): void {
    if (event.key === "Tab") close(true);
    const [all, letter] = [items(), event.key.toLowerCase()];
    const at = all.indexOf(event.target as HTMLElement) + 1;
    const named = [...all.slice(at), ...all].find(
      (item) => item.textContent[0]?.toLowerCase() === letter,
    );
    if (named) named.focus();
    else stepFocus(event, all);
  }

  return (
    <div
      ref={root}
      role="menu"
      className={styles.menu}
      onKeyDown={onKey}
      onContextMenu={(event) => event.preventDefault()}
    >
      {groups.map((group, index) => (
        <Fragment key={group[0]?.label}>
          {index > 0 && <hr />}
          {group.map(({ label, run, isChecked, isDisabled }) => (
            <button
              key={label}
              type="button"
              {...(isChecked === undefined
                ? { role: "menuitem" }
                : { role: "menuitemradio", "aria-checked": isChecked })}
              tabIndex={-1}
              disabled={isDisabled}
              onPointerMove={({ currentTarget }) => currentTarget.focus()}
              onClick={() => {
                close(true);
                run();
              }}
            >
              {label}
            </button>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
