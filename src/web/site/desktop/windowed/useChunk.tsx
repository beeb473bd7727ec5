import { type ReactNode, useEffect } from "react";
import { useRuntime, useWords } from "../../runtime/context";
import type { ChunkName } from "../../runtime/loading/chunkLoader";
import { FailureNotice } from "../../runtime/loading/FailureNotice";
import { useStore } from "../../runtime/store";
import { useIsHydrated } from "../../runtime/useBrowserValue";

/** A chunk that only a browser runs. `failure` is a notice with Retry. */
export function useChunk<Module>(name: ChunkName): { module?: Module; failure?: ReactNode } {
  const { chunks } = useRuntime();
  const words = useWords("common");
  const result = useStore(chunks.results)[name];
  useEffect(() => void chunks.load(name), [chunks, name]);
  if (!useIsHydrated() || !result) return {};
  if ("module" in result) return { module: result.module as Module };
  return {
    failure: (
      <FailureNotice words={words} failure={result.failure} onRetry={() => chunks.load(name)} />
    ),
  };
}
