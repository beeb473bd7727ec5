import { useEffect } from "react";
import { listenOnWindow } from "../runtime/listenOnWindow";

function toggleTips(event: Event): void {
  const isKey = event instanceof KeyboardEvent;
  if (!isKey || event.key === "Escape")
    document.documentElement.toggleAttribute("data-tips-hidden", isKey);
}

/** Escape hides tooltips, which may cover content, until the pointer or focus moves. */
export function useTipDismissal(): void {
  useEffect(() => listenOnWindow(["keydown", "pointerover", "focusin"], toggleTips), []);
}
