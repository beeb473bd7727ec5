import { useLayoutEffect } from "react";
import type { FullDesk } from "../state/createDesk";
import type { WindowState } from "../state/windows";
import { focusFrame, placeFrame, rememberFocus } from "./frameElement";

export interface FrameProps {
  desk: FullDesk;
  window: WindowState;
  /** Its z-index. Undefined until the desktop has been measured. */
  depth?: number;
  isActive: boolean;
}

export function frameAttributes({ window, isActive }: FrameProps, title: string) {
  const flag = (isSet: boolean) => (isSet ? "" : undefined);
  return {
    role: "dialog",
    "aria-label": title,
    "data-window": window.kind,
    "data-active": flag(isActive),
    "data-maximized": flag(window.isMaximized),
    "data-minimized": flag(window.isMinimized),
  };
}

/** Places a window's element, raises it when it is touched, and gives it the focus when it is raised. */
export function useFrame(
  frame: HTMLElement | null,
  { desk, window, depth, isActive }: FrameProps,
): void {
  const { id, rect, isMinimized } = window;
  useLayoutEffect(() => {
    if (!frame || depth === undefined) return;
    placeFrame(frame, rect);
    frame.style.zIndex = `${depth}`;
    frame.inert = isMinimized;
  }, [frame, rect, depth, isMinimized]);

  useLayoutEffect(() => {
    if (!frame) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const raise = () => desk.dispatch({ type: "focus", id });
    function onFocus({ target }: Event): void {
      if (frame) rememberFocus(frame, target);
      raise();
    }
    frame.addEventListener("pointerdown", raise, options);
    frame.addEventListener("focusin", onFocus, options);
    // A click in the PDF or a provider's player reaches this page only as a loss of focus.
    const onBlur = () =>
      document.activeElement?.matches("iframe") &&
      frame.contains(document.activeElement) &&
      raise();
    addEventListener("blur", () => setTimeout(onBlur), { signal: listening.signal });
    return () => listening.abort();
  }, [frame, desk, id]);

  useLayoutEffect(() => {
    // A page that has just loaded keeps its focus at the top, as any page does.
    if (frame && isActive && !desk.isFirstView() && !frame.contains(document.activeElement))
      focusFrame(frame);
  }, [frame, desk, isActive]);
}
