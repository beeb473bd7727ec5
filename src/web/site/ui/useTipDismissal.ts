import { useEffect } from "react";

/** Escape hides a tooltip, which may cover something, until the pointer or the focus moves on. */
export function useTipDismissal(): void {
  useEffect(() => {
    const setHidden = (isHidden: boolean) =>
      document.documentElement.toggleAttribute("data-tips-hidden", isHidden);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("keydown", ({ key }) => key === "Escape" && setHidden(true), options);
    addEventListener("pointerover", () => setHidden(false), options);
    addEventListener("focusin", () => setHidden(false), options);
    return () => listening.abort();
  }, []);
}
