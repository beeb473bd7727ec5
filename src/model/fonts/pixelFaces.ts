/** Each face is drawn for one size, and is used only at that size or twice it. */
export const PIXEL_FACES = [
  { family: "Pixel Heading", file: "Galmuri14", variable: "--heading-font" },
  { family: "Pixel Label", file: "Galmuri11-Bold", variable: "--label-font" },
] as const;

export type PixelFace = (typeof PIXEL_FACES)[number];

/** The subsets that the package's build makes of each face, as ranges of code points. */
export const PIXEL_SUBSETS = {
  ascii: [[0x20, 0x7e]],
  latin: [
    [0xa0, 0x17f],
    [0x2010, 0x2026],
  ],
} satisfies Record<string, [first: number, last: number][]>;
