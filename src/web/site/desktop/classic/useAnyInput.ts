import { useEffectEvent, useLayoutEffect } from "react";
import { listenOnWindow } from "../../runtime/listenOnWindow";
import { isShortcut } from "../../runtime/modifierKeys";

/** Whether the event activates a link or a button, by click, Enter or Space. */
function belongsToControl(event: Event): boolean {
  const isPress = !(event instanceof KeyboardEvent) || event.key === "Enter" || event.key === " ";
  return (
    isPress &&
    event.target instanceof Element &&
    event.target.closest("a, button, summary") !== null
  );
}

/** Calls `onInput` for a click anywhere, or for a key that `accepts` takes. */
export function useAnyInput(accepts: (key: string) => boolean, onInput: () => void) {
  const handle = useEffectEvent((event: Event) => {
    if (belongsToControl(event)) return;
    if (event instanceof KeyboardEvent) {
      if (isShortcut(event) || event.repeat || !accepts(event.key)) return;
      // Otherwise the same Enter would activate the focused element on the next screen.
      event.preventDefault();
    }
    onInput();
  });

  // `useEffect` runs after paint, and would miss a key pressed in between.
  useLayoutEffect(() => {
    // Capturing, because the click that opened this screen may still be bubbling.
    return listenOnWindow(["click", "keydown"], (event) => handle(event), { capture: true });
  }, []);
}
