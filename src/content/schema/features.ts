import { z } from "zod";
import { AVATARS } from "../../model/avatars";
import { APP_NAMES, type AppName } from "../../model/desktop";
import type { Features } from "../../model/features";
import { ROOM_STYLES, type Room } from "../../model/room";
import { toLink } from "../links";
import {
  annotated,
  converted,
  expected,
  fileName,
  flag,
  group,
  listOf,
  oneOf,
  properName,
  SWITCHES,
  setting,
  text,
  toSwitch,
} from "./parts";

const MAX_SPEECH_LENGTH = 80;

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

const DESKTOPS = `true, false, or a list of apps from ${APP_NAMES.join(", ")}`;

const oneWord = z
  .enum([...APP_NAMES, ...SWITCHES.keys()], { error: ({ input }) => expected(DESKTOPS, input) })
  .transform(
    (word): AppName[] | boolean => toSwitch(word) ?? APP_NAMES.filter((app) => app === word),
  );

const desktopSchema = z.union([oneWord, listOf(oneOf(APP_NAMES))]).optional();

const folder = fileName.optional();

const friend = group({
  name: properName,
  url: annotated(converted("a web address", toLink), { format: "link" }),
  note: setting(text.optional(), "A line about them.", "description"),
  button: setting(
    fileName.optional(),
    "Their 88×31 button: a file here, or a web address.",
    "image",
  ),
});

export const FEATURE_SETTINGS = {
  desktop: setting(
    desktopSchema,
    "Makes the desktop work, with real windows: true for every app, or a list of apps.",
    "apps",
    "windows",
  ),
  guestbook: setting(
    flag.default(false),
    "Adds a guestbook. It needs `hompy start` or Cloudflare.",
    "comments",
  ),
  insights: setting(
    flag.default(false),
    "Counts what was opened, and from where. It needs `hompy start` or Cloudflare.",
    "analytics",
  ),
  room: setting(
    annotated(roomSchema, { formerly: ["miniRoom"] }),
    "Adds a mini-room: true, a room's name, or { style, avatar, speech }.",
  ),
  writeUps: setting(
    folder,
    "A folder of Markdown, with a file for each project's page.",
    "projects",
  ),
  diary: setting(folder, "A folder of Markdown posts.", "blog", "posts"),
  lineBreaks: setting(
    flag.optional(),
    "Whether the end of a line in a post is a line break, as in Obsidian and velog.",
    "breaks",
  ),
  album: setting(folder, "A folder of pictures.", "photos", "gallery"),
  friends: setting(listOf(friend).default([]), "Your friends' sites.", "blogroll", "links"),
  publicFiles: setting(folder, "A folder that is published as it is.", "public", "static"),
};

export function featuresOf(settings: z.infer<z.ZodObject<typeof FEATURE_SETTINGS>>): Features {
  return { guestbook: settings.guestbook || undefined, room: settings.room };
}
