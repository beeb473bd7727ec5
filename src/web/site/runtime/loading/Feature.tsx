import { type ComponentType, memo, Suspense, use, useState } from "react";
import type { FeatureName } from "../../../../model/site/features";
import { useRuntime, useWords } from "../context";
import type { Layout } from "../pageKinds";
import { useIsHydrated } from "../useBrowserValue";
import type { ChunkLoader } from "./chunkLoader";
import { ErrorBoundary } from "./ErrorBoundary";
import { useChunk } from "./useChunk";

export interface FeatureProps {
  layout: Layout;
}

interface SlotProps extends FeatureProps {
  name: FeatureName;
}

type FeatureModule = { default: ComponentType<FeatureProps> };

/** Resolves when the chunk has loaded, after however many retries. */
function whenLoaded(name: FeatureName, chunks: ChunkLoader): Promise<void> {
  // With this status, `use` takes the value without suspending.
  if (chunks.moduleOf(name)) return Object.assign(Promise.resolve(), { status: "fulfilled" });
  return new Promise((resolve) => {
    const unsubscribe = chunks.results.subscribe(() => {
      if (!chunks.moduleOf(name)) return;
      unsubscribe();
      resolve();
    });
  });
}

function Loaded({ name, layout, ready }: SlotProps & { ready: Promise<void> }) {
  const { chunks } = useRuntime();
  use(ready);
  const Component = chunks.moduleOf<FeatureModule>(name)?.default;
  return Component && <Component layout={layout} />;
}

/**
 * React leaves prerendered markup alone while its boundary is suspended, unless the boundary is
 * rendered again. So this is memoised, and it stays suspended after a failure too.
 */
const Boundary = memo((props: SlotProps) => {
  const { chunks } = useRuntime();
  return (
    <ErrorBoundary>
      <Suspense>
        <Loaded {...props} ready={whenLoaded(props.name, chunks)} />
      </Suspense>
    </ErrorBoundary>
  );
});

/** An optional feature. The page hydrates without it, and it hydrates when its chunk loads. */
export function Feature({ name, layout }: SlotProps) {
  const { loading } = useWords("common");
  const { module, failure } = useChunk<FeatureModule>(name);
  const [isPrerendered] = useState(!useIsHydrated());
  return (
    <>
      {failure}
      {isPrerendered || module ? (
        <Boundary name={name} layout={layout} />
      ) : (
        !failure && <p>{loading}</p>
      )}
    </>
  );
}
