// Composes a figure's frame from layers (body, head, hair, hat), like a paper doll.
import type { Outfit } from "../../model/room/outfit";
import { FIGURE_FRAME } from "../../model/room/view";
import { type Bitmap, blank, outlineColorOf, outlined, type Palette, stamp } from "../pixels";
import { bodyPalette, GARMENTS } from "./clothes";
import { type Drawing, NOTHING, rowsAbove, rowsFrom, shift, swayed } from "./drawing";
import { GLASSES } from "./glasses";
import { HAIRDOS, type Hairdo } from "./hair";
import { HATS } from "./hats";
import { HEADS } from "./heads";
import { BARE_LEGS, FAR_ARM, type Limb, NEAR_ARM, TROUSER_LEGS, WAVING_ARM } from "./limbs";
import { fillHoles, outlinedOver } from "./outline";
import { headPalette } from "./palettes";
import type { Pose } from "./poses";

/** The frame rows at which the head grid and the body grid start. */
const HEAD_TOP = 10;
const BODY_TOP = 30;
const NECK = BODY_TOP - HEAD_TOP;

function bodyLayers(outfit: Outfit, { view, step, bob, sway, wave }: Pose): Drawing[] {
  const { views, hasBareLegs, swaysFrom = Infinity } = GARMENTS[outfit.clothes];
  const placed = (limb: Limb) => limb[view][step] ?? NOTHING;
  // In the front view, crop the hands, which would overlap a skirt.
  const arm = (limb: Limb) =>
    hasBareLegs && view === "front" ? rowsAbove(placed(limb), 6) : placed(limb);
  const upper = [
    wave === undefined ? arm(FAR_ARM) : NOTHING,
    swayed(views[view], swaysFrom, sway),
    arm(NEAR_ARM),
  ];
  return [placed(hasBareLegs ? BARE_LEGS : TROUSER_LEGS), ...upper.map((part) => shift(part, bob))];
}

function hairdoOf({ head, hair, hat }: Outfit): Hairdo | undefined {
  if (head !== "human" || hat === "hijab") return undefined;
  const hairdo = HAIRDOS[hair];
  return HATS[hat].hidesHairAbove ? (hairdo.underHat ?? hairdo) : hairdo;
}

interface HeadLayers {
  behindBody: Drawing[];
  beforeBody: Drawing[];
  /** Drawn last, each with its own outline. */
  outlinedLast: Drawing[];
}

const NO_HEAD: HeadLayers = { behindBody: [], beforeBody: [], outlinedLast: [] };

function headLayers(outfit: Outfit, { view, sway, face }: Pose): HeadLayers {
  const [head, hat, hairdo] = [HEADS[outfit.head], HATS[outfit.hat], hairdoOf(outfit)];
  const lift = hat.sitsOnHair ? (hairdo?.lift ?? head.lift ?? 0) : 0;
  const loose = swayed(hairdo?.views[view] ?? NOTHING, hairdo?.swaysFrom ?? Infinity, sway);
  const hair =
    hat.hidesHairAbove && !hairdo?.sticksOut ? rowsFrom(loose, hat.hidesHairAbove - lift) : loose;
  const tail = swayed(head.tail?.[view] ?? NOTHING, NECK, sway);
  const worn = shift(hat.views[view], -lift);
  return {
    behindBody: [hair, tail],
    beforeBody: [
      ...head.layers.map((layer) => layer[view]),
      (hat.sitsOnHair && head.overHat?.[view]) || NOTHING,
      face ? head[face] : NOTHING,
      view === "away" ? hair : rowsAbove(hair, NECK),
      GLASSES[outfit.glasses][view],
      worn,
    ],
    outlinedLast: [view === "away" ? tail : NOTHING, hat.isOutlined ? worn : NOTHING],
  };
}

function paint(frame: Bitmap, drawings: Drawing[], palette: Palette, gridTop: number): void {
  for (const { top, rows } of drawings) {
    for (const [y, letters] of rows.entries()) {
      const colors = [...letters].map((letter) => palette[letter]);
      stamp(frame, [colors], (FIGURE_FRAME.width - letters.length) / 2, gridTop + top + y);
    }
  }
}

export function dollOf(outfit: Outfit, { hasHead = true } = {}): (pose: Pose) => Bitmap {
  const [headColors, bodyColors] = [headPalette(outfit), bodyPalette(outfit)];
  const inks: Palette = {};
  const ink = (color: string) => (inks[color] ??= outlineColorOf(color));

  return (pose) => {
    const head = hasHead ? headLayers(outfit, pose) : NO_HEAD;
    const frame = blank(FIGURE_FRAME.width, FIGURE_FRAME.height);
    paint(frame, head.behindBody, headColors, HEAD_TOP + pose.bob);
    paint(frame, bodyLayers(outfit, pose), bodyColors, BODY_TOP);
    paint(frame, head.beforeBody, headColors, HEAD_TOP + pose.bob);
    for (const drawing of head.outlinedLast.filter(({ rows }) => rows.length > 0)) {
      const layer = blank(FIGURE_FRAME.width, FIGURE_FRAME.height);
      paint(layer, [drawing], headColors, HEAD_TOP + pose.bob);
      stamp(frame, outlinedOver(frame, layer, ink), 0, 0);
    }
    if (pose.wave === undefined) return fillHoles(outlined(frame, ink));

    // The raised arm has its own outline, to stand out against hair, except at the shoulder.
    const arm = blank(FIGURE_FRAME.width, FIGURE_FRAME.height);
    paint(arm, [WAVING_ARM[pose.wave] ?? NOTHING], bodyColors, BODY_TOP);
    stamp(frame, arm, 0, 0);
    const waving = outlined(frame, ink);
    stamp(waving, outlined(arm, ink).slice(0, BODY_TOP + 1), 0, 0);
    return fillHoles(waving);
  };
}
