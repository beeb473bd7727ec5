import { useEffect, useState } from "react";
import { flushSync } from "react-dom";

export function usePrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    // Render synchronously: the browser lays out the printout as soon as `beforeprint` returns.
    const set = (value: boolean) => flushSync(() => setIsPrinting(value));
    const printMedia = matchMedia("print");
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("beforeprint", () => set(true), options);
    addEventListener("afterprint", () => set(false), options);
    // DevTools' print emulation fires neither event.
    printMedia.addEventListener("change", ({ matches }) => set(matches), options);
    return () => listening.abort();
  }, []);
  return isPrinting;
}
