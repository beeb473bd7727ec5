import { describe, expect, test } from "vitest";
import { nonEmpty } from "../../../test/nonEmpty";
import { CATALOGUE, PIECE_NAMES, type PieceName, type Trick } from "../../model/room/catalogue";
import { CELL, type PixelRect, type Point, toFloor, toPicture } from "../../model/room/grid";
import { faultOf, footprintOf, freeCellsOf, obstaclesOf } from "../../model/room/layout";
import { reachableFrom } from "../../model/room/paths";
import type { Piece } from "../../model/room/plan";
import { PRESETS, ROOM_STYLES } from "../../model/room/presets";
import { type Bitmap, boundsOf } from "../pixels";
import { render } from "./render";
import { piecesScene, roomScene } from "./roomScene";

/** Pixels allowed outside a piece's box, for its outline and an overhanging leaf or handle. */
const MARGIN = 2;
const POSES: Record<Trick, number[]> = { stretch: [0, 1, 2, 3], switch: [0, 1], time: [0, 1] };

const posesOf = (name: PieceName) => {
  const { does } = CATALOGUE[name];
  return does ? POSES[does] : [0];
};
const inCorner = (piece: PieceName, more: Partial<Piece> = {}): Piece => ({
  piece,
  x: 0,
  y: 0,
  wall: "right",
  ...more,
});

/** An area well beyond a piece's cells, so that stray pixels are detected. */
function areaOf(piece: Piece): PixelRect {
  const { w, h } = footprintOf(piece);
  const [from, to] = CATALOGUE[piece.piece].span;
  const [left, top] = [toPicture({ x: 0, y: h }).x, toPicture({ x: 0, y: 0 }, to).y];
  const [width, height] = [(w + h) * CELL, ((w + h) * CELL) / 2 + to - from];
  const around = MARGIN * 3;
  return { x: left - around, y: top - around, w: width + around * 2, h: height + around * 2 };
}

const pictureOf = (piece: Piece, pose = 0) =>
  render(piecesScene([piece], { 0: pose }).scene, areaOf(piece)).picture;

const countPainted = (picture: Bitmap) => picture.flat().filter(Boolean).length;

function paintedIn(picture: Bitmap, area: PixelRect): Point[] {
  return picture.flatMap((row, y) =>
    row.flatMap((color, x) => (color ? [{ x: area.x + x + 0.5, y: area.y + y + 0.5 }] : [])),
  );
}

/** Whether a pixel looks into the box that the catalogue gives a piece. */
function isInBox(pixel: Point, piece: Piece): boolean {
  const { w, h } = footprintOf(piece);
  const [from, to] = CATALOGUE[piece.piece].span;
  const ground = toFloor(pixel);
  // Along a line of sight, x, y and the height all grow at the same rate.
  const [x, y] = [ground.x * CELL, ground.y * CELL];
  return Math.max(from, -x, -y) - MARGIN <= Math.min(to, w * CELL - x, h * CELL - y) + MARGIN;
}

describe.each(PIECE_NAMES)("%s", (name) => {
  test.each(["left", "right"] as const)("keeps to its cells and height by the %s wall", (wall) => {
    const piece = inCorner(name, { wall });
    for (const pose of posesOf(name)) {
      const pixels = paintedIn(pictureOf(piece, pose), areaOf(piece));
      expect(pixels.length).toBeGreaterThan(40);
      expect(pixels.filter((pixel) => !isInBox(pixel, piece))).toEqual([]);
    }
  });

  test("changes with its colour if it can be repainted, and only then", () => {
    const [red, blue] = (["red", "blue"] as const).map((color) =>
      String(pictureOf(inCorner(name, { color }))),
    );
    expect(red !== blue).toBe(CATALOGUE[name].color !== undefined);
  });
});

test.each(nonEmpty(PIECE_NAMES.filter((name) => CATALOGUE[name].does)))(
  "the poses of %s differ",
  (name) => {
    const pictures = posesOf(name).map((pose) => String(pictureOf(inCorner(name), pose)));
    expect(new Set(pictures).size).toBe(pictures.length);
  },
);

describe.each(ROOM_STYLES)("the %s", (style) => {
  const { pieces } = PRESETS[style];
  const kinds = pieces.map(({ piece }) => CATALOGUE[piece]);

  test("has no faults", () => {
    expect(nonEmpty(pieces).filter((piece) => faultOf(piece, pieces))).toEqual([]);
  });

  test("has a cat, a light, a clock, and a way to the main tabs", () => {
    expect(kinds.flatMap(({ opens, does }) => opens ?? does ?? [])).toEqual(
      expect.arrayContaining([
        ...Object.keys(POSES),
        ...["profile", "project", "resume", "album", "guestbook", "music"],
      ]),
    );
  });

  test("leaves its front open, and nearly all of the free floor within reach", () => {
    const free = freeCellsOf(pieces);
    expect(free.filter(({ x, y }) => x >= 13 && y >= 9)).toHaveLength(4 * 8);
    const reached = reachableFrom({ x: 15, y: 11 }, obstaclesOf(pieces));
    expect(reached.size).toBeGreaterThan(free.length * 0.9);
  });

  test("shows what can be pressed, a fingertip apart", () => {
    const { pieceMap } = render(roomScene(PRESETS[style]));
    const targets = pieces.flatMap((piece, at) => {
      if (!kinds[at]?.opens && !kinds[at]?.does) return [];
      const shown = pieceMap.map((row) => row.map((id) => (id === at ? "#000000" : undefined)));
      const whole = countPainted(pictureOf(inCorner(piece.piece)));
      expect(countPainted(shown), piece.piece).toBeGreaterThan(whole * 0.7);
      const { x = 0, y = 0, w = 0, h = 0 } = boundsOf(shown) ?? {};
      return [{ name: piece.piece, x: x + w / 2, y: y + h / 2 }];
    });
    expect(targets.length).toBeGreaterThan(1);
    for (const [at, one] of targets.entries()) {
      for (const other of targets.slice(at + 1)) {
        const gap = Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
        expect(gap, `${one.name} and ${other.name}`).toBeGreaterThanOrEqual(24);
      }
    }
  });
});
