import { expect, test } from "vitest";
import { render } from "../../../../art/room/render";
import { roomScene } from "../../../../art/room/roomScene";
import { PRESETS } from "../../../../model/room/presets";
import { withIds } from "../editing/draft";
import { roomImageOf } from "./roomImage";

const STUDY = { ...PRESETS.study, pieces: withIds(PRESETS.study.pieces, 100) };
const before = roomImageOf(STUDY);
const PIXELS = before.picture.join("\n");

// Each piece affects other pixels: by a glow, a hole in the wall, a shadow or the pieces on it.
test.each(["floor-lamp", "window", "shelf", "desk", "palm", "cat"])(
  "a room drawn in part after its %s is removed, and put back, is the room drawn whole",
  (name) => {
    const plan = { ...STUDY, pieces: STUDY.pieces.filter(({ piece }) => piece !== name) };
    expect(plan.pieces.length).toBeLessThan(STUDY.pieces.length);
    const whole = render(roomScene(plan));
    const image = roomImageOf(plan, before);
    expect(image.picture.join("\n")).toBe(whole.picture.join("\n"));
    const ids = whole.pieceMap.map((row) => row.map((index) => plan.pieces[index]?.id));
    expect(image.pieceMap.join("\n")).toBe(ids.join("\n"));
    expect(roomImageOf(STUDY, image).picture.join("\n")).toBe(PIXELS);
  },
);

test("a piece far outside the picture changes none of it", () => {
  const lost = { piece: "desk", x: 900, y: -40, wall: "right", id: 1 };
  const image = roomImageOf({ ...STUDY, pieces: [...STUDY.pieces, lost] }, before);
  expect(image.picture).toBe(before.picture);
  expect(image.picture.join("\n")).toBe(PIXELS);
});
