import { useWords } from "../../../runtime/context";
import type { MenuGroups } from "../../../ui/appKit/contract";
import type { WorkspaceDesk } from "../state/createDesk";
import type { WindowState } from "../state/windows";

export type KeyboardMode = "move" | "size";

/** A window's menu. Taskbar buttons pass no `begin`, so they omit Move and Size. */
export function useWindowMenu(desk: WorkspaceDesk) {
  const words = useWords("windows", "desktop", "common");
  return (
    { id, isMaximized, isMinimized }: WindowState,
    begin?: (mode: KeyboardMode) => void,
  ): MenuGroups => {
    const dispatcher = (type: "focus" | "minimize" | "toggleMaximize") => () =>
      desk.dispatch({ type, id });
    return [
      [
        {
          label: words.restore,
          run: dispatcher(isMinimized ? "focus" : "toggleMaximize"),
          isDisabled: !isMaximized && !isMinimized,
        },
        begin && { label: words.moveWindow, run: () => begin("move"), isDisabled: isMaximized },
        begin && { label: words.sizeWindow, run: () => begin("size"), isDisabled: isMaximized },
        { label: words.minimize, run: dispatcher("minimize"), isDisabled: isMinimized },
        { label: words.maximize, run: dispatcher("toggleMaximize"), isDisabled: isMaximized },
      ],
      [{ label: words.close, run: () => desk.close(id) }],
    ];
  };
}
