import { type ComponentType, memo, Suspense, use, useState } from "react";
import type { Embed, EmbedKind } from "../../../../model/embeds/embed";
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

export interface EmbedProps<Kind extends EmbedKind = EmbedKind> {
  embed: Extract<Embed, { kind: Kind }>;
}

type SlotProps = ({ name: FeatureName } & FeatureProps) | ({ name: EmbedKind } & EmbedProps);

type FeatureModule = { default: ComponentType<FeatureProps | EmbedProps> };

/** Resolves when the chunk has loaded, after however many retries. */
function whenLoaded(name: SlotProps["name"], chunks: ChunkLoader): Promise<void> {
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

function Loaded({ name, ready, ...props }: SlotProps & { ready: Promise<void> }) {
  const { chunks } = useRuntime();
  use(ready);
  const Component = chunks.moduleOf<FeatureModule>(name)?.default;
  return Component && <Component {...props} />;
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

/** An optional feature, or an embed. The page hydrates without it, and it hydrates when its chunk loads. */
export function Feature(props: SlotProps) {
  const { loading } = useWords("common");
  const { module, failure } = useChunk<FeatureModule>(props.name);
  const [isPrerendered] = useState(!useIsHydrated());
  return (
    <>
      {failure}
      {isPrerendered || module ? <Boundary {...props} /> : !failure && <span>{loading}</span>}
    </>
  );
}
