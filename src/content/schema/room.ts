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
  field,
  flag,
  group,
  pictureName,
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
  piece: field(
    annotated(fact, { enum: PIECE_NAMES }),
    ["Piece", "Which piece."],
    ["가구", "어떤 가구인지 정합니다."],
    "name",
    "type",
    "item",
  ),
  x: field(
    cell,
    ["X", "Cells from the far corner, along the right wall."],
    ["X", "안쪽 모서리에서 오른쪽 벽을 따라 센 칸입니다."],
  ),
  y: field(
    cell,
    ["Y", "Cells from the far corner, along the left wall."],
    ["Y", "안쪽 모서리에서 왼쪽 벽을 따라 센 칸입니다."],
  ),
  wall: field(
    enumOf(["left", "right"]).optional(),
    ["Wall", "The wall that it hangs on, or has its back to."],
    ["벽", "걸리거나 등을 대는 벽입니다."],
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
  picture: field(
    pictureName.optional(),
    ["Your own face", "A picture in this folder, which takes the place of the figure's head."],
    ["내 얼굴", "미니미의 머리를 대신할, 이 폴더의 사진입니다."],
    "image",
    "photo",
  ),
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
  style: field(
    enumOf(ROOM_STYLES).optional(),
    ["Preset", "The preset that gives all that you do not set."],
    ["기본 방", "따로 정하지 않은 것은 이 방을 따릅니다."],
  ),
  walls: field(
    enumOf(WALLPAPERS).optional(),
    ["Walls", "The wallpaper."],
    ["벽지", "벽지입니다."],
    "wallpaper",
    "wall",
  ),
  floor: field(enumOf(FLOORINGS).optional(), ["Floor", "The floor."], ["바닥", "바닥입니다."]),
  avatar: field(
    z.union([namedAvatar, customOutfit]).optional(),
    ["Figure", "Your figure: a ready-made one, a picture in this folder, or an outfit."],
    ["미니미", "기성 미니미, 이 폴더의 사진, 또는 옷차림입니다."],
    "figure",
    "minimi",
  ),
  asPhoto: field(
    flag.optional(),
    ["Use as my photo", "Shows the figure in place of your photo."],
    ["내 사진으로 쓰기", "사진 대신 미니미를 보여 줍니다."],
    "photo",
  ),
  speech: field(
    z.union([line, arrayOf(line)]).optional(),
    ["Speech", "What the figure says: a greeting, or a list of lines."],
    ["말풍선", "미니미가 차례로 하는 말입니다."],
    "lines",
  ),
  pieces: field(
    arrayOf(piece).optional(),
    ["Pieces", "All that is in the room."],
    ["가구", "방에 있는 모든 것입니다."],
    "furniture",
    "items",
  ),
});

export type RoomSettings = z.infer<typeof customRoom>;

const ROOMS = `true, false, one of ${ROOM_STYLES.join(", ")}, or { style, avatar, speech, … }`;

const presetRoom = z
  .enum([...ROOM_STYLES, ...BOOLEANS.keys()], { error: ({ input }) => expected(ROOMS, input) })
  .transform((name): RoomSettings | undefined =>
    toBoolean(name) === false ? undefined : { style: ROOM_STYLES.find((one) => one === name) },
  );

export const roomSchema = z.union([presetRoom, customRoom]).optional();
