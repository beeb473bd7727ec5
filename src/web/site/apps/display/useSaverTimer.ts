import { useEffect } from "react";
import { listenOnWindow } from "../../runtime/listenOnWindow";
import { type Preferences, SAVER_MINUTES } from "./preferences";

/** Starts the visitor's screen saver, if any, after `saverMinutes` without input. */
export function useSaverTimer(
  { saver, saverMinutes = SAVER_MINUTES[0] }: Preferences,
  isAllowed: boolean,
  start: () => void,
): void {
  useEffect(() => {
    if (!saver || !isAllowed) return;
    const waitMs = saverMinutes * 60_000;
    let lastInput = Date.now();
    let timer = setTimeout(check, waitMs);
    function check(): void {
      // Input inside an iframe, such as the PDF viewer, cannot be observed.
      if (document.hidden || document.activeElement?.matches("iframe")) lastInput = Date.now();
      const rest = lastInput + waitMs - Date.now();
      if (rest > 0) timer = setTimeout(check, rest);
      else start();
    }
    const onInput = () => {
      lastInput = Date.now();
    };
    const stopListening = listenOnWindow(
      ["pointermove", "pointerdown", "keydown", "wheel"],
      onInput,
      {
        capture: true,
        passive: true,
      },
    );
    return () => {
      stopListening();
      clearTimeout(timer);
    };
  }, [start, saver, saverMinutes, isAllowed]);
}
