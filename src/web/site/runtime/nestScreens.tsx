import type { ComponentType, ReactNode } from "react";
import type { ChunkLoader } from "./loading/chunkLoader";
import { ErrorBoundary } from "./loading/ErrorBoundary";
import type { ScreenName } from "./pageKinds";

type ScreenModule = { default: ComponentType<{ children?: ReactNode }> };

/** Each screen inside the one before it, with an error boundary of its own. */
export function nestScreens(names: ScreenName[], chunks: ChunkLoader): ReactNode {
  return names.reduceRight<ReactNode>((inner, name) => {
    const Screen = chunks.moduleOf<ScreenModule>(name)?.default;
    return <ErrorBoundary key={name}>{Screen && <Screen>{inner}</Screen>}</ErrorBoundary>;
  }, undefined);
}
