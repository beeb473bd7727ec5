/** Returns the last build's result for this key, or computes one. The key must name every input. */
export type BuildCache = <Value>(key: string, compute: () => Value) => Value;

export const noCache: BuildCache = (_, compute) => compute();

/** Returns a function that starts a build. What one build did not ask for is dropped after it. */
export function cacheAcrossBuilds(): () => BuildCache {
  let current = new Map<string, unknown>();
  return () => {
    const previous = current;
    const next = new Map<string, unknown>();
    return <Value>(key: string, compute: () => Value) => {
      // Only now, so that a build that stops at a wrong setting forgets nothing.
      current = next;
      if (!next.has(key)) next.set(key, previous.has(key) ? previous.get(key) : compute());
      return next.get(key) as Value;
    };
  };
}
