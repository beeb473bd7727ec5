import { useEffect } from "react";

/** Escape hides tooltips, which may cover content, until the pointer or focus moves. */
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
