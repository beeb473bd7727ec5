// The island on the editor's canvas.
import { hash } from "../../../src/art/hash";
import { render } from "../../../src/art/room/render";
import { newScene } from "../../../src/art/room/scene";
import { groundOf, SEA } from "./ground";
import { boat, cliff, field, house, lighthouse, pier, tree } from "./props";

const ground = groundOf(
  `
.............. ..ggggg....... .gggggggggg... .ggggggggggg.. .ggggrgggggg.. .ggggrggggg... .ggggrggggg...
..grrrrrrrr... ..gggrggggg... .ggggrgggggg.. .ggggrgggggg.. ..gggrgggggg.. ...gggg..gg... ..............`,
  10,
);

function seaAt(x: number, y: number): string {
  if ((x - y + 400) % 14 < 6 && hash(x + y, Math.floor((x - y + 400) / 14)) > 0.985)
    return "#b4f0f5";
  return (x + 200) % 10 && (y + 200) % 10 ? SEA : "#45bfdf";
}

export function island() {
  const { scene, left, right } = newScene();
  right(-200, -200, 0, { kind: "backdrop" }).box([0, 500], [0, 500], [-1, 0], ({ u, d }) => {
    const color = ground(u - 200, d - 200);
    return color === SEA ? seaAt(u - 200, d - 200) : color;
  });
  cliff(right(16, 16), 30, 34, 10);
  for (let step = 0; step < 4; step++)
    right(46, 41).box([0, 8 - step * 2], [0, 8], [0, 2 + step * 2], "#e3d8cc");
  lighthouse(right(30, 29, 10));
  house(right(64, 24));
  house(right(76, 52), "#5a7fe0");
  house(left(84, 30), "#f7b03f");
  house(right(66, 96), "#ee5f55");
  field(right(92, 88));
  pier(right(102, 71), 26);
  boat(right(128, 46));
  boat(left(138, 44));
  for (const [x, y] of [
    [58, 14],
    [96, 24],
    [18, 62],
    [16, 96],
    [34, 112],
    [102, 112],
  ] as const)
    tree(right(x, y));
  for (const [x, y, z] of [
    [22, 45, 10],
    [38, 62, 0],
    [104, 46, 0],
  ] as const)
    tree(right(x, y, z), "#ffa9c9");
  return render(scene).picture;
}
