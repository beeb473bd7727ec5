import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import type { FullDesk } from "../state/createDesk";
import { type WindowState, windowOf } from "../state/windows";
import frames from "./Frame.module.css";
import { FrameChrome } from "./FrameChrome";
import styles from "./MediaFrame.module.css";
import { type FrameProps, frameAttributes, useFrame } from "./useFrame";

const ID = "media";
/** Twitch plays in nothing smaller than 400 by 300. */
const TWITCH_MIN = { width: 406, height: 358 };

/** What the desktop needs of the music. */
export interface Media {
  /** The open song's window, which the music made and will remove. */
  element?: HTMLElement;
  title: string;
  isPlaying: boolean;
  pause(): void;
  close(): void;
}

/** Keeps a window in the list for as long as the music has one. The next song's opens in the same place. */
export function useMediaWindow(
  desk: FullDesk,
  { element, title, isPlaying, ...commands }: Media,
): void {
  const last = useRef<WindowState>(undefined);
  const onChange = useEffectEvent(() => {
    const window = windowOf(desk.store.get(), ID);
    if (!window) commands.close();
    else if (window.isMinimized && !last.current?.isMinimized) commands.pause();
    last.current = window ?? last.current;
  });
  useEffect(() => {
    if (!element) return;
    const min = element.dataset.source === "twitch" ? TWITCH_MIN : undefined;
    const window = { id: ID, kind: "media", title, min, rect: last.current?.rect } as const;
    desk.dispatch({ type: "open", window, isInBackground: true });
    const unsubscribe = desk.store.subscribe(onChange);
    return () => {
      unsubscribe();
      // After the desktop has gone, the address is another page's.
      if (!element.isConnected) desk.dispatch({ type: "close", id: ID });
    };
  }, [desk, element, title]);

  // A provider's terms forbid playing with its player hidden.
  useEffect(() => {
    if (element && isPlaying)
      desk.dispatch({ type: "open", window: { id: ID, kind: "media" }, isInBackground: true });
  }, [desk, element, isPlaying]);
}

/** A frame cannot be moved in the page without reloading, so its own element becomes the window. */
export function MediaFrame(props: FrameProps & { element: HTMLElement }) {
  const { desk, window, element } = props;
  const title = window.title ?? "";
  useLayoutEffect(() => {
    const own = [...element.attributes].map(({ name, value }) => [name, value] as const);
    element.classList.add(`${frames.frame}`, `${styles.media}`);
    element.tabIndex = -1;
    return () => {
      element.style.cssText = "";
      for (const name of element.getAttributeNames()) element.removeAttribute(name);
      for (const [name, value] of own) element.setAttribute(name, value);
    };
  }, [element]);
  useLayoutEffect(() => {
    for (const [name, value] of Object.entries(frameAttributes(props, title))) {
      if (value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  });
  useFrame(element, props);
  return createPortal(<FrameChrome desk={desk} window={window} title={title} />, element);
}
