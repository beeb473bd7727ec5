/** A pixel font is sharp only at its native size or twice that, so CSS uses no other size. */
export const PIXEL_FONTS = [
  { family: "Pixel Heading", file: "Galmuri14", variable: "--heading-font" },
  { family: "Pixel Label", file: "Galmuri11-Bold", variable: "--label-font" },
] as const;

export type PixelFont = (typeof PIXEL_FONTS)[number];

/** The subsets of each font that the package build makes, as code point ranges. */
export const PIXEL_SUBSETS = {
  ascii: [[0x20, 0x7e]],
  latin: [
    [0xa0, 0x17f],
    [0x2010, 0x2026],
  ],
} satisfies Record<string, [first: number, last: number][]>;
