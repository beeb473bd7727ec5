import { z } from "zod";
import { AVATARS } from "../../model/avatars";
import type { FeatureName, Features } from "../../model/features";
import { ROOM_STYLES, type Room } from "../../model/room";
import { annotated, converted, expected, group, oneOf, setting } from "./parts";

const MAX_SPEECH_LENGTH = 80;
const SWITCHES = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);
const toSwitch = (written: string) => SWITCHES.get(written.toLowerCase());

const switchSchema = converted("true or false", toSwitch).meta({ type: "boolean" }).default(false);

const [FIRST_STYLE] = ROOM_STYLES;
const [FIRST_AVATAR] = AVATARS;
const ROOMS = `true, false, one of ${ROOM_STYLES.join(", ")}, or { style, avatar, speech }`;

const byName = z
  .enum([...ROOM_STYLES, ...SWITCHES.keys()], { error: ({ input }) => expected(ROOMS, input) })
  .transform((name): Room | undefined => {
    const style = ROOM_STYLES.find((one) => one === name) ?? FIRST_STYLE;
    return toSwitch(name) === false ? undefined : { style, avatar: FIRST_AVATAR };
  });

const inFull = group({
  style: oneOf(ROOM_STYLES).default(FIRST_STYLE).describe("Which room."),
  avatar: oneOf(AVATARS).default(FIRST_AVATAR).describe("Your figure in it."),
  speech: converted(`text of up to ${MAX_SPEECH_LENGTH} characters`, (written) =>
    [...written].length <= MAX_SPEECH_LENGTH ? written : undefined,
  )
    .optional()
    .describe("What the figure says."),
});

const roomSchema = z.union([byName, inFull]).optional();

export const FEATURE_SETTINGS = {
  guestbook: setting(switchSchema, "Adds a guestbook. It needs `hompy start`.", "comments"),
  room: setting(
    annotated(roomSchema, { formerly: ["miniRoom"] }),
    "Adds a mini-room: true, a room's name, or { style, avatar, speech }.",
  ),
} satisfies Record<FeatureName, z.ZodType>;

export function featuresOf(settings: z.infer<z.ZodObject<typeof FEATURE_SETTINGS>>): Features {
  return { guestbook: settings.guestbook || undefined, room: settings.room };
}
