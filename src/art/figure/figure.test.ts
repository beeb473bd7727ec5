import fc from "fast-check";
import { expect, test } from "vitest";
import { nonEmpty } from "../../../test/nonEmpty";
import { AVATARS } from "../../model/room/avatars";
import { DEFAULT_OUTFIT, OUTFITS, type Outfit, WARDROBE } from "../../model/room/outfit";
import { FIGURE_FRAME } from "../../model/room/view";
import { ADJACENT, type Bitmap, boundsOf, cropped, outlineColorOf } from "../pixels";
import { bodyPalette } from "./clothes";
import { bodySheet, figurePicture, figureSheet, headAt } from "./figure";
import { minimiPicture } from "./minimis";
import { headPalette } from "./palettes";

const SEEDED = { seed: 2004, numRuns: 20 };
const FIVE = [0, 1, 2, 3, 4];
const LAST_ROW = 42;
const PARTS = Object.keys(WARDROBE) as (keyof Outfit)[];

const anyOf = <Option>(options: readonly Option[]) => fc.constantFrom(...options);
const outfits: fc.Arbitrary<Outfit> = fc.record({
  head: fc.oneof(fc.constant("human" as const), anyOf(WARDROBE.head)),
  skin: anyOf(WARDROBE.skin),
  hair: anyOf(WARDROBE.hair),
  hairColor: anyOf(WARDROBE.hairColor),
  clothes: anyOf(WARDROBE.clothes),
  clothesColor: anyOf(WARDROBE.clothesColor),
  glasses: anyOf(WARDROBE.glasses),
  hat: anyOf(WARDROBE.hat),
});

/** The tallest and widest outfits, which random sampling might miss. */
const EXTREMES = WARDROBE.hat.flatMap((hat): [Outfit][] => [
  [{ ...DEFAULT_OUTFIT, hat, hair: "afro" }],
  [{ ...DEFAULT_OUTFIT, hat, head: "rabbit" }],
]);

const forAnyOutfit = (check: (outfit: Outfit) => void, examples: [Outfit][] = []) =>
  fc.assert(fc.property(outfits, check), {
    ...SEEDED,
    examples,
    numRuns: SEEDED.numRuns + examples.length,
  });

function framesOf(sheet: Bitmap): Bitmap[][] {
  const { width: w, height: h } = FIGURE_FRAME;
  return FIVE.map((row) => FIVE.map((at) => cropped(sheet, { x: at * w, y: row * h, w, h })));
}

const lastRowOf = (frame: Bitmap) => frame.findLastIndex((row) => row.some(Boolean));
const countUnlike = (pictures: Bitmap[]) => new Set(pictures.map(String)).size;
const countPainted = (picture: Bitmap) => picture.flat().filter(Boolean).length;

test("nothing but an outline touches a frame's edge, so nothing is clipped", () => {
  forAnyOutfit((outfit) => {
    const colors = [headPalette(outfit), bodyPalette(outfit)].flatMap(Object.values<string>);
    const inks = new Set(colors.map(outlineColorOf));
    const sheet = figureSheet(outfit);
    expect([sheet[0]?.length, sheet.length]).toEqual([
      FIGURE_FRAME.width * 5,
      FIGURE_FRAME.height * 5,
    ]);
    const edges = framesOf(sheet)
      .flat()
      .flatMap((frame) => [frame[0], frame.at(-1), frame.flatMap((row) => [row[0], row.at(-1)])]);
    expect(edges.flat().filter((color) => color && !inks.has(color))).toEqual([]);
  }, EXTREMES);
});

test("a figure has no pinholes", () => {
  forAnyOutfit((outfit) => {
    const sheet = nonEmpty(figureSheet(outfit));
    const isHole = (x: number, y: number) => ADJACENT.every(([dx, dy]) => sheet[y + dy]?.[x + dx]);
    expect(sheet.some((row, y) => row.some((color, x) => !color && isHole(x, y)))).toBe(false);
  });
});

test("a figure stands on its stated row, and a stride reaches at most one lower", () => {
  forAnyOutfit((outfit) => {
    for (const [row, frames] of framesOf(figureSheet(outfit)).entries()) {
      for (const [column, frame] of frames.entries()) {
        const isWalking = row < 4 && column > 0;
        expect(isWalking ? [LAST_ROW, LAST_ROW + 1] : [LAST_ROW]).toContain(lastRowOf(frame));
      }
    }
  });
});

test("the legs differ in all four frames of a walk, and no two directions look alike", () => {
  const legs = { x: 0, y: 37, w: FIGURE_FRAME.width, h: 7 };
  forAnyOutfit((outfit) => {
    const walks = framesOf(figureSheet(outfit)).slice(0, 4);
    for (const walk of walks)
      expect(countUnlike(walk.slice(1).map((frame) => cropped(frame, legs)))).toBe(4);
    expect(countUnlike(walks.flat())).toBe(20);
  });
});

test.each(WARDROBE.head)("the gestures of a %s all differ", (head) => {
  expect(countUnlike(framesOf(figureSheet({ ...DEFAULT_OUTFIT, head }))[4] ?? [])).toBe(5);
});

test.each(PARTS)("each choice of %s changes the picture", (part) => {
  const pictures = WARDROBE[part].map((one) => figurePicture({ ...DEFAULT_OUTFIT, [part]: one }));
  expect(countUnlike(pictures)).toBe(pictures.length);
});

test("a photo 20 pixels wide meets the collar in every frame of a headless sheet", () => {
  forAnyOutfit((outfit) => {
    for (const [row, frames] of framesOf(bodySheet(outfit)).entries()) {
      for (const [column, frame] of frames.entries()) {
        const { x, y } = headAt(row, column);
        expect(frame[y + 9]?.[x]).toBeDefined();
        expect(boundsOf(frame)?.y).toBeGreaterThan(y);
      }
    }
  });
});

test.each(AVATARS)("the small picture of %s leaves nothing out", (avatar) => {
  expect(countPainted(minimiPicture(avatar))).toBe(countPainted(figurePicture(OUTFITS[avatar])));
});
