/** If the bounds cross, `min` wins. */
export const clamp = (value: number, min: number, max: number) =>
  Math.max(min, Math.min(value, max));
