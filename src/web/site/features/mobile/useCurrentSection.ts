import { useLayoutEffect, useState } from "react";
import type { MobileSection } from "../../../../model/site/shell";
import { useRuntime, useView } from "../../runtime/context";
import { useIsHydrated } from "../../runtime/useBrowserValue";
import { sectionAt, syncScrollWithUrl } from "./syncScrollWithUrl";

export function useCurrentSection(): MobileSection {
  const runtime = useRuntime();
  const [current, setCurrent] = useState(sectionAt(runtime.shell.sections, useView().path));
  const [isPrerendered] = useState(!useIsHydrated());
  useLayoutEffect(() => {
    const mounted = new AbortController();
    syncScrollWithUrl(runtime, isPrerendered, setCurrent, mounted.signal);
    return () => mounted.abort();
  }, [runtime, isPrerendered]);
  return current;
}
