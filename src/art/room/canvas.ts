/** A room's picture, in its own pixels. */
export const CANVAS = { width: 320, height: 210 } as const;
