// Tilewright's window: tools along the top, tiles and layers at the side, the island in the rest.
import { cropped } from "../../../src/art/pixels";
import { render } from "../../../src/art/room/render";
import { type Builder, newScene } from "../../../src/art/room/scene";
import { pixelArt, sprite } from "../pixelArt";
import { each, FONTS, line, oval, placed, rect, text } from "../svg";
import { GRASS, roadAt, shoreAt } from "./ground";
import { island } from "./island";
import { boat, cliff, field, house, pier, tree } from "./props";

export const UI = {
  dark: "#16304a",
  panel: "#21476b",
  well: "#2f5f87",
  text: "#e4f4ff",
  picked: "#ffd84d",
};

/** Pencil, bucket, rubber, selection, move, zoom, grid and undo. */
const TOOLS = [
  "M4 16l1-4 8-8 3 3-8 8zM11 6l3 3",
  "M3 10l6-6 6 6-6 6zM4 10h10M17 13v3",
  "M3 12l8-8 5 5-7 7H7zM7 8l5 5",
  "M4 7V4h3m6 0h3v3m0 6v3h-3m-6 0H4v-3",
  "M10 3v14M3 10h14M8 5h4M8 15h4M5 8v4M15 8v4",
  "M4 9a5 5 0 1 1 0 .1M13 13l4 4",
  "M2 10l8-5 8 5-8 5zM6 7.5l8 5M14 7.5l-8 5",
  "M7 4L4 7l3 3M4 7h8a4 4 0 0 1 0 8H8",
];

const tile =
  (paint: (u: number, v: number) => string) =>
  ({ box }: Builder) =>
    box([0, 16], [0, 14], [0, 3], ({ face, u, d }) =>
      face === "top" ? paint(u / 16, d / 14) : "#cf9f78",
    );

const PALETTE = [
  tile(() => GRASS),
  tile((u, v) => shoreAt([1, 0, 1, 0], u, v)),
  tile((u, v) => roadAt([1, 1, 1, 1], u, v) ?? GRASS),
  cliff,
  field,
  pier,
  house,
  tree,
  boat,
];

function swatch(build: (builder: Builder) => void, at: number): string {
  const { scene, right } = newScene();
  build(build === tree ? right(9, 7) : build === boat ? right(3, 7) : right(0, 0));
  const [x, y] = [5 + (at % 3) * 40, 68 + Math.floor(at / 3) * 48];
  const frame = build === house ? rect(x - 1, y - 1, 40, 48, UI.picked, 3) : "";
  const picture = cropped(render(scene).picture, { x: 143, y: at < 6 ? 49 : 42, w: 38, h: 46 });
  return frame + rect(x + 1, y + 1, 36, 44, UI.well, 2) + sprite(picture, x, y);
}

export const editor = () =>
  pixelArt(640, 400, 2, [
    rect(0, 0, 640, 400, UI.dark) +
      rect(0, 20, 640, 27, UI.panel) +
      rect(0, 48, 127, 336, UI.panel),
    text("Tilewright", 7, 15, UI.picked, FONTS.bold) +
      each(["File", "Edit", "Map", "View", "Help"], (menu, at) =>
        text(menu, 132 + at * 34, 14, UI.text, FONTS.small),
      ),
    line("M592 13h7M608 6h7v7h-7zM624 6l7 7m0-7l-7 7", UI.text),
    each(TOOLS, (icon, at) =>
      placed(
        6 + at * 26,
        23,
        rect(0, 0, 22, 21, at ? UI.well : UI.picked, 2) + line(icon, at ? UI.text : UI.dark),
      ),
    ),
    rect(226, 28, 11, 11, "#7fe0a8", 2) +
      line("M228 33l2 2 4-4", UI.dark) +
      text("Autotile", 242, 38, UI.text, FONTS.small),
    rect(574, 23, 60, 21, "#7fe0a8", 3) + text("Export", 584, 38, UI.dark, FONTS.bold),
    text("Tiles", 7, 63, UI.text, FONTS.bold) +
      each(PALETTE, swatch) +
      text("Layers", 7, 232, UI.text, FONTS.bold),
    each(["Boats", "Trees", "Houses", "Roads", "Ground", "Sea"], (name, at) => {
      const [back, front] = name === "Houses" ? [UI.picked, UI.dark] : [UI.well, UI.text];
      const eye = oval(12, 10, 6, 4, front) + oval(12, 10, 2, 2, back);
      return placed(
        6,
        239 + at * 24,
        rect(0, 0, 116, 21, back, 2) + eye + text(name, 25, 15, front, FONTS.small),
      );
    }),
    placed(128, 48, sprite(cropped(island(), { x: 32, y: 32, w: 256, h: 168 })), 2),
    `<path d="M264 336l40 20-40 20-40-20z" fill="#ffffff55" stroke="${UI.picked}" stroke-width="2"/>`,
    [placed(264, 354, '<path d="M0 0v18l5-4 3 7 3-2-3-6h6z" fill="#ffffff"/>')],
    text("harbour.map · tile 8, 14 · zoom 400%", 7, 396, "#9fc4e0", FONTS.small),
  ]);
