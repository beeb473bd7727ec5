import { useWords } from "../../../runtime/context";
import type { MenuGroups } from "../../../ui/appKit/contract";
import type { FullDesk } from "../state/createDesk";
import type { WindowState } from "../state/windows";

export type KeyboardMode = "move" | "size";

/** The menu of a title bar, and of a taskbar button, which cannot move or size. */
export function useWindowMenu(desk: FullDesk) {
  const words = { ...useWords("windows"), ...useWords("desktop"), ...useWords("common") };
  return (
    { id, isMaximized, isMinimized }: WindowState,
    begin?: (mode: KeyboardMode) => void,
  ): MenuGroups => {
    const doing = (type: "focus" | "minimize" | "toggleMaximize") => () =>
      desk.dispatch({ type, id });
    return [
      [
        {
          label: words.restore,
          run: doing(isMinimized ? "focus" : "toggleMaximize"),
          isDisabled: !isMaximized && !isMinimized,
        },
        begin && { label: words.moveWindow, run: () => begin("move"), isDisabled: isMaximized },
        begin && { label: words.sizeWindow, run: () => begin("size"), isDisabled: isMaximized },
        { label: words.minimize, run: doing("minimize"), isDisabled: isMinimized },
        { label: words.maximize, run: doing("toggleMaximize"), isDisabled: isMaximized },
      ],
      [{ label: words.close, run: () => desk.close(id) }],
    ];
  };
}
