// The pieces that a room can contain. `art/room` draws them.

export const COLORS = [
  "white",
  "cream",
  "birch",
  "oak",
  "teak",
  "walnut",
  "silver",
  "steel",
  "black",
  "red",
  "orange",
  "yellow",
  "olive",
  "green",
  "mint",
  "teal",
  "sky",
  "blue",
  "violet",
  "purple",
  "pink",
] as const;
export type Color = (typeof COLORS)[number];

export const WALLPAPERS = [
  "stripes",
  "flowers",
  "bricks",
  "dots",
  "gingham",
  "stars",
  "panels",
  "plain",
] as const;
export type Wallpaper = (typeof WALLPAPERS)[number];

export const FLOORINGS = [
  "oak",
  "birch",
  "walnut",
  "parquet",
  "tiles",
  "checks",
  "carpet",
] as const;
export type Flooring = (typeof FLOORINGS)[number];

/** In the order of the tabs. */
export const DESTINATIONS = [
  "profile",
  "project",
  "resume",
  "diary",
  "album",
  "guestbook",
  "game",
  "music",
] as const;
export type Destination = (typeof DESTINATIONS)[number];

export type Trick = "stretch" | "switch" | "time";

export interface PieceKind {
  /** A small piece stands on the floor or on another piece's `top`. Rugs lie under other pieces. */
  place: "floor" | "small" | "wall" | "rug";
  /** In cells: along its wall, and out from it. */
  size: [along: number, out: number];
  /** The heights of its bottom and top, in pixels. */
  span: [from: number, to: number];
  /** The surface for small pieces: its height, and how many cells at each edge are unusable. */
  top?: { height: number; back?: number; start?: number; end?: number };
  /** The default colour. Absent if the piece cannot be recoloured. */
  color?: Color;
  opens?: Destination;
  does?: Trick;
}

type KindOptions = Pick<PieceKind, "top" | "color" | "opens" | "does">;

const standing =
  (place: PieceKind["place"]) =>
  (along: number, out: number, height: number, more: KindOptions = {}): PieceKind => ({
    place,
    size: [along, out],
    span: [0, height],
    ...more,
  });
const [floor, small, rug] = [standing("floor"), standing("small"), standing("rug")];
const table = (along: number, out: number, height: number, color: Color) =>
  floor(along, out, height, { color, top: { height } });
const hung = (along: number, from: number, to: number, more: KindOptions = {}): PieceKind => ({
  place: "wall",
  size: [along, 1],
  span: [from, to],
  ...more,
});

const KINDS = {
  desk: table(6, 3, 18, "oak"),
  "long-desk": table(9, 3, 18, "teak"),
  "round-table": table(4, 4, 10, "birch"),
  "low-table": table(4, 3, 10, "birch"),
  nightstand: table(2, 2, 14, "white"),
  cabinet: table(3, 2, 14, "walnut"),
  sideboard: table(4, 2, 14, "walnut"),
  footlocker: table(4, 2, 13, "olive"),
  fridge: table(2, 2, 26, "mint"),
  box: table(2, 2, 11, "oak"),
  books: table(2, 1, 9, "blue"),
  cushion: table(2, 2, 5, "yellow"),
  bookshelf: floor(4, 1, 51, { color: "walnut", opens: "diary" }),
  wardrobe: floor(4, 2, 50, { color: "white" }),
  bed: floor(8, 4, 25, { color: "pink", top: { height: 13, start: 2 } }),
  sofa: floor(6, 3, 20, { color: "green", top: { height: 11, back: 1, start: 2, end: 1 } }),
  armchair: floor(3, 2, 21, { color: "orange" }),
  chair: floor(2, 2, 24, { color: "blue" }),
  "floor-lamp": floor(1, 1, 33, { color: "yellow", does: "switch" }),
  palm: floor(2, 2, 28, { color: "orange" }),
  bin: floor(1, 1, 12, { color: "sky" }),
  guitar: floor(1, 1, 25),
  piano: floor(5, 2, 28, { color: "black" }),
  "server-rack": floor(3, 2, 48),
  "soldering-bench": floor(5, 3, 42, { color: "teak" }),
  arcade: floor(2, 2, 41, { color: "purple", opens: "game" }),

  computer: small(4, 3, 18, { color: "cream", opens: "project" }),
  laptop: small(2, 2, 12, { color: "silver", opens: "project" }),
  monitor: small(3, 2, 18, { color: "silver" }),
  printer: small(3, 2, 18, { color: "silver", opens: "resume" }),
  stereo: small(4, 2, 14, { color: "walnut", opens: "music" }),
  notebook: small(2, 2, 2, { color: "blue", opens: "guestbook" }),
  television: small(3, 2, 24, { color: "red" }),
  "3d-printer": small(2, 2, 22, { color: "orange" }),
  aquarium: small(3, 2, 12),
  lamp: small(1, 1, 15, { color: "yellow", does: "switch" }),
  cat: small(2, 2, 10, { color: "orange", does: "stretch" }),
  bear: small(1, 1, 12),
  duck: small(1, 1, 9),
  mug: small(1, 1, 4, { color: "white" }),
  noodles: small(1, 1, 12),
  trophy: small(1, 1, 14),
  flowers: small(1, 1, 12, { color: "white" }),
  cactus: small(1, 1, 14, { color: "orange" }),
  gift: small(2, 2, 11, { color: "yellow" }),

  window: hung(7, 22, 56, { color: "yellow" }),
  blinds: hung(6, 23, 56, { color: "silver" }),
  diploma: hung(3, 37, 54, { opens: "profile" }),
  frame: hung(3, 37, 53, { color: "walnut", opens: "album" }),
  pinboard: hung(3, 39, 53),
  whiteboard: hung(5, 28, 52),
  poster: hung(2, 32, 53),
  calendar: hung(2, 36, 52, { color: "red" }),
  clock: hung(2, 41, 54, { color: "red", does: "time" }),
  shelf: hung(4, 45, 56, { color: "oak" }),
  neon: hung(3, 44, 53, { does: "switch" }),
  bunting: hung(4, 54, 58),
  lights: hung(4, 54, 58),

  rug: rug(8, 10, 1, { color: "red" }),
  "square-rug": rug(8, 8, 1, { color: "teal" }),
  "round-rug": rug(10, 10, 1, { color: "mint" }),
  mat: rug(4, 3, 1, { color: "sky" }),
};

export type PieceName = keyof typeof KINDS;
export const CATALOGUE: Record<PieceName, PieceKind> = KINDS;
export const PIECE_NAMES = Object.keys(KINDS) as [PieceName, ...PieceName[]];
