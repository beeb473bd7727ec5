import { type ComponentType, memo, Suspense, use, useEffect, useState } from "react";
import type { FeatureName } from "../../model/features";
import { useRuntime, useWords } from "./context";
import { ErrorBoundary } from "./ErrorBoundary";
import { FailureNotice } from "./FailureNotice";
import type { Layout } from "./pageKinds";
import { useStore } from "./store";
import { useIsHydrated } from "./useBrowserValue";

export interface FeatureProps {
  layout: Layout;
}

interface SlotProps extends FeatureProps {
  name: FeatureName;
}

type FeatureModule = { default: ComponentType<FeatureProps> };

function Loaded({ name, layout, arrival }: SlotProps & { arrival: Promise<void> }) {
  const { chunks } = useRuntime();
  if (!chunks.moduleOf(name)) use(arrival);
  const Component = chunks.moduleOf<FeatureModule>(name)?.default;
  return Component && <Component layout={layout} />;
}

/**
 * React leaves prerendered markup alone while its boundary is suspended, unless the boundary is
 * rendered again. So this is memoised, and it stays suspended after a failure too.
 */
const Boundary = memo((props: SlotProps) => {
  const { chunks } = useRuntime();
  const arrival = new Promise<void>((resolve) => {
    const unsubscribe = chunks.results.subscribe(() => {
      if (!chunks.moduleOf(props.name)) return;
      unsubscribe();
      resolve();
    });
  });
  return (
    <ErrorBoundary>
      <Suspense>
        <Loaded {...props} arrival={arrival} />
      </Suspense>
    </ErrorBoundary>
  );
});

/** An optional feature. The page hydrates without it, and its own markup follows with its chunk. */
export function Feature({ name, layout }: SlotProps) {
  const { chunks } = useRuntime();
  const words = useWords("common");
  const result = useStore(chunks.results)[name];
  const [isPrerendered] = useState(!useIsHydrated());
  useEffect(() => void chunks.load(name), [chunks, name]);

  const failure = result && "failure" in result ? result.failure : undefined;
  const hasMarkup = isPrerendered || (result && !failure);
  return (
    <>
      {failure && (
        <FailureNotice words={words} failure={failure} onRetry={() => chunks.load(name)} />
      )}
      {hasMarkup ? <Boundary name={name} layout={layout} /> : !failure && <p>{words.loading}</p>}
    </>
  );
}
