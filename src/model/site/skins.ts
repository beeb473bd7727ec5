/** A skin's colours. Each becomes a custom property: `coverEdge` is `--cover-edge`. */
export interface Skin {
  cover: string;
  coverEdge: string;
  stitch: string;
  /** For bullets and quotation marks: the cover's colour, unless that is too light for the page. */
  trim: string;
  page: string;
  /** Must contrast with white text. */
  tab: string;
  title: string;
  accent: string;
  accentWash: string;
  accentLine: string;
  /** The backdrop's two colours, and the pattern that they make. */
  ground: string;
  groundMark: string;
  backdrop: string;
}

export const GRID_CELL_PX = 20;
export const GRID = `conic-gradient(from 90deg at 1px 1px,var(--ground) 25%,var(--ground-mark) 0) 0 0/${GRID_CELL_PX}px ${GRID_CELL_PX}px`;
const DOT = "radial-gradient(var(--ground-mark) 4px,#0000 4.7px)";
export const DOTS = `${DOT} 0 0/40px 40px,${DOT} 20px 20px/40px 40px var(--ground)`;
const BAND = "color-mix(in srgb,var(--ground-mark) 45%,#0000) 50%,#0000 0";
export const GINGHAM = `linear-gradient(${BAND}) 0 0/36px 36px,linear-gradient(90deg,${BAND}) 0 0/36px 36px var(--ground)`;
export const STRIPES =
  "repeating-linear-gradient(90deg,var(--ground) 0 22px,var(--ground-mark) 0 36px,var(--ground) 0 40px,var(--ground-mark) 0 42px)";
const star = (size: number) =>
  `radial-gradient(var(--ground-mark) ${size}px,#0000 ${size + 0.8}px)`;
export const STARS = `${star(1.4)} 9px 23px/131px 149px,${star(0.8)} 51px 7px/83px 71px,${star(0.4)} 17px 41px/47px 59px var(--ground)`;

export const SKINS = {
  sky: {
    cover: "#82bad6",
    coverEdge: "#477b98",
    stitch: "#ffffff",
    trim: "#82bad6",
    page: "#f3f3f1",
    tab: "#2873a5",
    title: "#42506e",
    accent: "#0c6a8c",
    accentWash: "#eef7fb",
    accentLine: "#b5d3e3",
    ground: "#828282",
    groundMark: "#999999",
    backdrop: GRID,
  },
  blossom: {
    cover: "#f19ab9",
    coverEdge: "#b9557c",
    stitch: "#ffffff",
    trim: "#f19ab9",
    page: "#fbf3f5",
    tab: "#b83a6f",
    title: "#6b3a52",
    accent: "#ab2a61",
    accentWash: "#fff1f6",
    accentLine: "#f2bfd3",
    ground: "#fbd9e4",
    groundMark: "#ffffff",
    backdrop: DOTS,
  },
  mint: {
    cover: "#79c7a2",
    coverEdge: "#3c8664",
    stitch: "#ffffff",
    trim: "#79c7a2",
    page: "#f2f7f1",
    tab: "#237553",
    title: "#34544a",
    accent: "#176b49",
    accentWash: "#edf9f2",
    accentLine: "#addbc3",
    ground: "#f0faf1",
    groundMark: "#a6dcba",
    backdrop: GINGHAM,
  },
  honey: {
    cover: "#eeb64b",
    coverEdge: "#a9741a",
    stitch: "#ffffff",
    trim: "#eeb64b",
    page: "#fbf6ea",
    tab: "#985814",
    title: "#5c4425",
    accent: "#8a4f08",
    accentWash: "#fff7e3",
    accentLine: "#ebd196",
    ground: "#fcf0cd",
    groundMark: "#f7e1a4",
    backdrop: STRIPES,
  },
  midnight: {
    cover: "#8079d1",
    coverEdge: "#453f92",
    stitch: "#ffffff",
    trim: "#8079d1",
    page: "#f3f2f9",
    tab: "#5448b4",
    title: "#3d3a6b",
    accent: "#4e40ad",
    accentWash: "#f3f1fd",
    accentLine: "#c8c3ee",
    ground: "#1b1c40",
    groundMark: "#f4ecc0",
    backdrop: STARS,
  },
} satisfies Record<string, Skin>;

export type SkinName = keyof typeof SKINS;
export const SKIN_NAMES = Object.keys(SKINS) as [SkinName, ...SkinName[]];

/** A preset's name, or the skin derived from the owner's colour. */
export type SiteSkin = SkinName | Skin;

export const colorsOf = (skin: SiteSkin): Skin => (typeof skin === "string" ? SKINS[skin] : skin);

export function skinProperties(skin: SiteSkin): [name: string, value: string][] {
  return Object.entries(colorsOf(skin)).map(([key, value]) => [
    `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`,
    value,
  ]);
}
