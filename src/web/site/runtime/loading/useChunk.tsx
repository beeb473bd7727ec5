import { type ReactNode, useEffect } from "react";
import { useRuntime, useWords } from "../context";
import { useStore } from "../store";
import { useIsHydrated } from "../useBrowserValue";
import type { ChunkName } from "./chunkLoader";
import { FailureNotice } from "./FailureNotice";

/** Loads a chunk once `isWanted`. Empty until hydration ends. `failure` is a notice with Retry. */
export function useChunk<Module>(
  name: ChunkName,
  isWanted = true,
): { module?: Module; failure?: ReactNode } {
  const { chunks } = useRuntime();
  const words = useWords("common");
  const result = useStore(chunks.results)[name];
  useEffect(() => void (isWanted && chunks.load(name)), [chunks, name, isWanted]);
  if (!useIsHydrated() || !result) return {};
  if ("module" in result) return { module: result.module as Module };
  return {
    failure: (
      <FailureNotice words={words} failure={result.failure} onRetry={() => chunks.load(name)} />
    ),
  };
}
