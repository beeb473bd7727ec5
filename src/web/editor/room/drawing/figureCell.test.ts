import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPieces } from "../../../../../test/rooms";
import { DESTINATIONS } from "../../../../model/room/catalogue";
import { PRESETS } from "../../../../model/room/presets";
import { drawRoom } from "../../../../publish/room/drawRoom";
import { withIds } from "../editing/draft";
import { figureCellOf } from "./figureCell";
import { roomImageOf } from "./roomImage";

test("the figure stands where the build puts it, whichever pages the site has", () => {
  const cells = new Set();
  const property = fc.property(anyPieces, fc.subarray([...DESTINATIONS]), (pieces, pages) => {
    const plan = { ...PRESETS.study, pieces: withIds(pieces, 100) };
    const cell = figureCellOf(roomImageOf(plan));
    expect(cell).toEqual(drawRoom(plan, pages).start);
    cells.add(`${cell.x} ${cell.y}`);
  });
  fc.assert(property, { seed: 2004, numRuns: 5 });
  expect(cells.size).toBeGreaterThan(2);
});
