// All that an app knows of the desktop.
import type { MouseEvent } from "react";
import type { Size } from "../../../../model/desktop/desktop";
import type { ReadData } from "../../../../model/desktop/searchIndex";

export interface MenuItem {
  label: string;
  run(): void;
  /** Set, either way, for one choice of several. */
  isChecked?: boolean;
  isDisabled?: boolean;
}

/** A rule is drawn between groups. What is false is left out. */
export type MenuGroups = (MenuItem | false | undefined)[][];

/** A right-click, or a press of the button that the menu hangs from. */
export type MenuEvent = Pick<
  MouseEvent<HTMLElement>,
  "type" | "clientX" | "clientY" | "currentTarget" | "preventDefault" | "stopPropagation"
>;

export interface Desk {
  /** Opens any of the site's addresses in its window. */
  go(address: string): void;
  /** A file of the site's data folder. It is fetched once, unless that fails. */
  read: ReadData;
  playSong(index: number): void;
  showMenu(event: MenuEvent, groups: MenuGroups): void;
}

export interface OwnWindow {
  /** Puts a path of the file tree in the window's address. */
  showFile(path: string): void;
  setTitle(title: string): void;
  /** With `isLeast`, a window that is larger stays so. */
  resize(size: Size, isLeast?: boolean): void;
  /** For content that comes late: it gets the focus, if that is still on the bare window. */
  offerFocus(): void;
  close(): void;
}

export interface AppProps {
  desk: Desk;
  frame: OwnWindow;
  /** The path that the window's address names, if any. */
  file?: string;
  /** False while it is minimized or covered, when it must not animate. */
  isVisible: boolean;
}

/** What Display does to the desktop, whether or not its window is open. */
export interface AppearanceProps {
  /** With undefined, the owner's own. */
  onWallpaper(address: string | undefined): void;
  /** False while a screen saver would cover what must stay in view. */
  allowsSaver: boolean;
}
