// The same numbers in every run, from a Lehmer generator. A seed must not be 0.

const MODULUS = 2_147_483_647;

/** It names nothing outside itself, so that a page can run its source. */
export function seededIntegers(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
}

/** From 0 to 1, as `Math.random` is. */
export function seededRandom(seed: number): () => number {
  const next = seededIntegers(seed);
  return () => next() / MODULUS;
}

/** A script that gives a page's `Math.random` those numbers. */
export const seedingScript = (seed: number) =>
  `{ const next = (${seededIntegers})(${seed}); Math.random = () => next() / ${MODULUS}; }`;
