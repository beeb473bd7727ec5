import { useEffect, useEffectEvent, useRef, useState } from "react";
import { messageOf } from "../../../model/build/problems";
import { useStore } from "../../site/runtime/store";
import { OfflineError } from "./api";
import { siteStore } from "./site";

/** Asks again after each build, one request at a time. The last answer stays until the next. */
export function useAfterBuild<Value>(
  ask: () => Promise<Value>,
  key = "",
): { value?: Value; error?: string } {
  const { builds } = useStore(siteStore);
  const [result, setResult] = useState<{ value?: Value; error?: string }>({});
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let isWanted = true;
    last.current = last.current.then(async () => {
      try {
        if (isWanted) setResult({ value: await askNow() });
      } catch (error) {
        if (!(error instanceof OfflineError)) setResult({ error: messageOf(error) });
      }
    });
    return () => {
      isWanted = false;
    };
  }, [builds, key]);
  return result;
}
