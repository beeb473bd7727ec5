/** Returns the previous build's result for a key, or computes it. The key must cover all inputs. */
export type BuildCache = <Value>(key: string, compute: () => Value) => Value;

export const noCache: BuildCache = (_, compute) => compute();

/** Returns a factory to call once per build. Entries that a build does not use are evicted. */
export function cacheAcrossBuilds(): () => BuildCache {
  let current = new Map<string, unknown>();
  return () => {
    const previous = current;
    const next = new Map<string, unknown>();
    return <Value>(key: string, compute: () => Value) => {
      // Swap on first use, so that a build that fails early on a bad setting evicts nothing.
      current = next;
      if (!next.has(key)) next.set(key, previous.has(key) ? previous.get(key) : compute());
      return next.get(key) as Value;
    };
  };
}
