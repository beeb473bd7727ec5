import { useEffect, useState } from "react";
import { flushSync } from "react-dom";

export function usePrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    // The browser lays out its sheets as soon as the event returns.
    const set = (value: boolean) => flushSync(() => setIsPrinting(value));
    const paper = matchMedia("print");
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("beforeprint", () => set(true), options);
    addEventListener("afterprint", () => set(false), options);
    // Developer tools switch the medium without those events.
    paper.addEventListener("change", ({ matches }) => set(matches), options);
    return () => listening.abort();
  }, []);
  return isPrinting;
}
