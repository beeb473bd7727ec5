// Dresses the paper doll: which drawings make a frame, and in what order.
import type { Outfit } from "../../model/outfit";
import { blank, inkOf, outlined, type Palette, type Picture, stamp } from "../pixels";
import { bodyPalette, GARMENTS } from "./clothes";
import { above, type Drawing, downFrom, moved, NOTHING, swayed } from "./drawing";
import { GLASSES } from "./glasses";
import { HAIRDOS } from "./hair";
import { HATS } from "./hats";
import { HEADS } from "./heads";
import { BARE_LEGS, FAR_ARM, type Limb, NEAR_ARM, TROUSER_LEGS, WAVING_ARM } from "./limbs";
import { headPalette } from "./palettes";
import type { Pose } from "./poses";

export const FRAME = { width: 32, height: 44 };

/** Where the two grids start in a frame. */
const HEAD_TOP = 10;
const BODY_TOP = 30;
const NECK = BODY_TOP - HEAD_TOP;

function bodyLayers(outfit: Outfit, { view, step, bob, sway, wave }: Pose): Drawing[] {
  const { views, hasBareLegs, swaysFrom = Infinity } = GARMENTS[outfit.clothes];
  const placed = (limb: Limb) => limb[view][step] ?? NOTHING;
  // From the front, a hanging hand would run into a skirt.
  const arm = (limb: Limb) =>
    hasBareLegs && view === "front" ? above(placed(limb), 6) : placed(limb);
  const upper = [
    wave === undefined ? arm(FAR_ARM) : NOTHING,
    swayed(views[view], swaysFrom, sway),
    arm(NEAR_ARM),
  ];
  return [placed(hasBareLegs ? BARE_LEGS : TROUSER_LEGS), ...upper.map((part) => moved(part, bob))];
}

/** What is behind the body, and what is in front of it. */
function headLayers(outfit: Outfit, { view, sway, face }: Pose): [Drawing[], Drawing[]] {
  const head = HEADS[outfit.head];
  const hat = HATS[outfit.hat];
  const hairdo =
    outfit.head === "human" && outfit.hat !== "hijab" ? HAIRDOS[outfit.hair] : undefined;
  const lift = hat.perches ? (hairdo?.lift ?? head.lift ?? 0) : 0;
  const loose = swayed(hairdo?.views[view] ?? NOTHING, hairdo?.swaysFrom ?? Infinity, sway);
  const hair =
    hat.hidesHairAbove && !hairdo?.sticksOut ? downFrom(loose, hat.hidesHairAbove - lift) : loose;
  return [
    [hair],
    [
      ...head.layers.map((layer) => layer[view]),
      face ? head[face] : NOTHING,
      view === "away" ? hair : above(hair, NECK),
      GLASSES[outfit.glasses][view],
      moved(hat.views[view], -lift),
    ],
  ];
}

function paint(frame: Picture, drawings: Drawing[], palette: Palette, gridTop: number): void {
  for (const { top, rows } of drawings) {
    for (const [y, letters] of rows.entries()) {
      const colors = [...letters].map((letter) => palette[letter]);
      stamp(frame, [colors], (FRAME.width - letters.length) / 2, gridTop + top + y);
    }
  }
}

/** Gives a function that draws the outfit in any pose. */
export function dollOf(outfit: Outfit, { hasHead = true } = {}): (pose: Pose) => Picture {
  const [headColors, bodyColors] = [headPalette(outfit), bodyPalette(outfit)];
  const inks: Palette = {};
  const ink = (color: string) => (inks[color] ??= inkOf(color));

  return (pose) => {
    const [behind, inFront] = hasHead ? headLayers(outfit, pose) : [[], []];
    const frame = blank(FRAME.width, FRAME.height);
    paint(frame, behind, headColors, HEAD_TOP + pose.bob);
    paint(frame, bodyLayers(outfit, pose), bodyColors, BODY_TOP);
    paint(frame, inFront, headColors, HEAD_TOP + pose.bob);
    if (pose.wave === undefined) return outlined(frame, ink);

    // The raised arm has its own outline, to stand out against hair, except at the shoulder.
    const arm = blank(FRAME.width, FRAME.height);
    paint(arm, [WAVING_ARM[pose.wave] ?? NOTHING], bodyColors, BODY_TOP);
    stamp(frame, arm, 0, 0);
    const waving = outlined(frame, ink);
    stamp(waving, outlined(arm, ink).slice(0, BODY_TOP + 1), 0, 0);
    return waving;
  };
}
