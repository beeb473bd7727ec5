import sharp from "sharp";
import { expect, test } from "vitest";
import { seededIntegers } from "../../../test/random";
import { OUTFITS } from "../../model/room/outfit";
import { drawFigure } from "./figure";
import { readOwnerImage } from "./ownPicture";

const drawing = (shape) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">${shape}</svg>`);

test.each([
  ['<rect width="8" height="8"/>', false],
  ['<circle cx="4" cy="4" r="3"/>', false],
  ['<path d="M4 0l4 8H0z"/>', true],
  ['<rect width="4" height="8"/>', true],
])("%s is a cut-out: %s", async (shape, isCutOut) => {
  expect((await readOwnerImage(drawing(shape))).isCutOut).toBe(isCutOut);
});

test("all the frames of the busiest photo weigh little more than one", async () => {
  const next = seededIntegers(2004);
  const noise = Uint8Array.from({ length: 66 * 66 * 3 }, () => next() % 256);
  const photo = await sharp(noise, { raw: { width: 66, height: 66, channels: 3 } })
    .png()
    .toBuffer();
  const { sheet, standing } = await drawFigure(OUTFITS.hoodie, await readOwnerImage(photo));
  expect(sheet.length + standing.length).toBeLessThan(16_000);
});
