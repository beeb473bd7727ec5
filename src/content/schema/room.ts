import { z } from "zod";
import { AVATARS } from "../../model/room/avatars";
import { COLORS, FLOORINGS, PIECE_NAMES, WALLPAPERS } from "../../model/room/catalogue";
import { GRID_SIZE } from "../../model/room/grid";
import { DEFAULT_OUTFIT, OUTFITS, WARDROBE } from "../../model/room/outfit";
import { ROOM_STYLES } from "../../model/room/presets";
import { normalizeKey } from "./jsonSchema";
import {
  annotated,
  arrayOf,
  BOOLEANS,
  converted,
  enumOf,
  expected,
  fact,
  fileName,
  flag,
  group,
  setting,
  toBoolean,
  typoHint,
  withAliases,
} from "./parts";

const MAX_SPEECH_LENGTH = 80;

const cell = converted(`a whole number from 0 to ${GRID_SIZE - 1}`, (written) =>
  // `readRoom` checks the range later, and reports a piece that is outside the room.
  /^-?\d{1,4}$/.test(written) ? Number(written) : undefined,
).meta({ type: "integer", format: "fact", minimum: 0, maximum: GRID_SIZE - 1 });

const piece = group({
  // Validated later by `readRoom`, so that an unknown piece does not mask other errors.
  piece: setting(annotated(fact, { enum: PIECE_NAMES }), "Which piece.", "name", "type", "item"),
  x: setting(cell, "Cells from the far corner, along the right wall."),
  y: setting(cell, "Cells from the far corner, along the left wall."),
  wall: setting(
    enumOf(["left", "right"]).optional(),
    "The wall that it hangs on, or has its back to.",
    "facing",
    "turn",
  ),
  color: withAliases(enumOf(COLORS).optional(), "colour"),
});

const customOutfit = group({
  head: enumOf(WARDROBE.head).default(DEFAULT_OUTFIT.head),
  skin: enumOf(WARDROBE.skin).default(DEFAULT_OUTFIT.skin),
  hair: enumOf(WARDROBE.hair).default(DEFAULT_OUTFIT.hair),
  hairColor: withAliases(
    enumOf(WARDROBE.hairColor).default(DEFAULT_OUTFIT.hairColor),
    "hairColour",
  ),
  clothes: enumOf(WARDROBE.clothes).default(DEFAULT_OUTFIT.clothes),
  clothesColor: withAliases(
    enumOf(WARDROBE.clothesColor).default(DEFAULT_OUTFIT.clothesColor),
    "clothesColour",
  ),
  glasses: enumOf(WARDROBE.glasses).default(DEFAULT_OUTFIT.glasses),
  hat: enumOf(WARDROBE.hat).default(DEFAULT_OUTFIT.hat),
  picture: setting(fileName.optional(), "A picture of your own, in this folder.", "image", "photo"),
});

const FIGURES = `one of ${AVATARS.join(", ")}, a picture such as me.png, or { hair, clothes, … }`;

const namedAvatar = z
  .string({ error: ({ input }) => expected(FIGURES, input) })
  .meta({ format: "file", examples: [...AVATARS] })
  .transform((written, context): z.infer<typeof customOutfit> => {
    const name = AVATARS.find((one) => one === normalizeKey(written));
    if (name) return OUTFITS[name];
    if (/[./\\]/.test(written)) return { ...DEFAULT_OUTFIT, picture: written };
    context.addIssue(expected(FIGURES, written, typoHint(written, AVATARS)));
    return z.NEVER;
  });

const line = converted(`text of up to ${MAX_SPEECH_LENGTH} characters`, (written) =>
  [...written].length <= MAX_SPEECH_LENGTH ? written : undefined,
);

const customRoom = group({
  style: setting(enumOf(ROOM_STYLES).optional(), "The preset that gives all that you do not set."),
  walls: setting(enumOf(WALLPAPERS).optional(), "The wallpaper.", "wallpaper", "wall"),
  floor: setting(enumOf(FLOORINGS).optional(), "The floor."),
  avatar: setting(
    z.union([namedAvatar, customOutfit]).optional(),
    "Your figure: a ready-made one, a picture in this folder, or an outfit.",
    "figure",
    "minimi",
  ),
  asPhoto: setting(flag.optional(), "Shows the figure in place of your photo.", "photo"),
  speech: setting(
    z.union([line, arrayOf(line)]).optional(),
    "What the figure says: a greeting, or a list of lines.",
    "lines",
  ),
  pieces: setting(arrayOf(piece).optional(), "All that is in the room.", "furniture", "items"),
});

export type RoomSettings = z.infer<typeof customRoom>;

const ROOMS = `true, false, one of ${ROOM_STYLES.join(", ")}, or { style, avatar, speech, … }`;

const presetRoom = z
  .enum([...ROOM_STYLES, ...BOOLEANS.keys()], { error: ({ input }) => expected(ROOMS, input) })
  .transform((name): RoomSettings | undefined =>
    toBoolean(name) === false ? undefined : { style: ROOM_STYLES.find((one) => one === name) },
  );

export const roomSchema = z.union([presetRoom, customRoom]).optional();
