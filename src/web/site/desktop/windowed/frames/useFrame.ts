import { useLayoutEffect } from "react";
import type { WorkspaceDesk } from "../state/createDesk";
import type { WindowState } from "../state/windows";
import { focusFrame, placeFrame, saveFocus } from "./frameElement";

export interface FrameProps {
  desk: WorkspaceDesk;
  window: WindowState;
  /** Undefined until the desktop has been measured. */
  zIndex?: number;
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

/** Positions a window's element, raises it on a press or focus, and focuses it when active. */
export function useFrame(
  frame: HTMLElement | null,
  { desk, window, zIndex, isActive }: FrameProps,
): void {
  const { id, rect, isMinimized } = window;
  useLayoutEffect(() => {
    if (!frame || zIndex === undefined) return;
    placeFrame(frame, rect);
    frame.style.zIndex = `${zIndex}`;
    frame.inert = isMinimized;
  }, [frame, rect, zIndex, isMinimized]);

  useLayoutEffect(() => {
    if (!frame) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const raise = () => desk.dispatch({ type: "focus", id });
    function onFocus({ target }: Event): void {
      if (frame) saveFocus(frame, target);
      raise();
    }
    frame.addEventListener("pointerdown", raise, options);
    frame.addEventListener("focusin", onFocus, options);
    // A click inside an iframe (the PDF, a player) reaches this page only as a `blur` event.
    const onBlur = () =>
      document.activeElement?.matches("iframe") &&
      frame.contains(document.activeElement) &&
      raise();
    addEventListener("blur", () => setTimeout(onBlur), { signal: listening.signal });
    return () => listening.abort();
  }, [frame, desk, id]);

  useLayoutEffect(() => {
    // Do not take focus on the initial page load.
    if (frame && isActive && !desk.isFirstView() && !frame.contains(document.activeElement))
      focusFrame(frame);
  }, [frame, desk, isActive]);
}
