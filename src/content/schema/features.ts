import { z } from "zod";
import { APP_NAMES, type AppName } from "../../model/desktop/apps";
import type { Features } from "../../model/site/features";
import { ENGINE_NAMES } from "../engines/names";
import { toLink } from "../text/links";
import {
  annotated,
  arrayOf,
  BOOLEANS,
  converted,
  enumOf,
  expected,
  fileName,
  flag,
  group,
  properName,
  setting,
  text,
  toBoolean,
  withAliases,
} from "./parts";
import { roomSchema } from "./room";

const DESKTOPS = `true, false, or a list of apps from ${APP_NAMES.join(", ")}`;

const singleValue = z
  .enum([...APP_NAMES, ...BOOLEANS.keys()], { error: ({ input }) => expected(DESKTOPS, input) })
  .transform(
    (word): AppName[] | boolean => toBoolean(word) ?? APP_NAMES.filter((app) => app === word),
  );

const desktopSchema = z.union([singleValue, arrayOf(enumOf(APP_NAMES))]).optional();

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
    withAliases(roomSchema, "miniRoom"),
    "Adds a mini-room: true, a room's name, or a room of your own. `hompy dev` decorates it.",
  ),
  writeUps: setting(
    folder,
    "A folder of Markdown, with a file for each project's page.",
    "projects",
  ),
  diary: setting(folder, "A folder of Markdown posts.", "posts"),
  pages: setting(
    folder,
    "A folder of Markdown, with a file for each page of your own, such as Now.",
  ),
  blog: setting(
    enumOf(ENGINE_NAMES).optional(),
    "The engine that the posts were written for. Without it, that engine's own files tell.",
    "engine",
  ),
  unmarked: setting(
    enumOf(["private", "public"]).optional(),
    "What notes with no flag are, where others have `publish: true`.",
  ),
  lineBreaks: setting(
    flag.optional(),
    "Whether the end of a line in a post is a line break, as in Obsidian and velog.",
    "breaks",
  ),
  album: setting(folder, "A folder of pictures.", "photos", "gallery"),
  friends: setting(arrayOf(friend).default([]), "Your friends' sites.", "blogroll", "links"),
  css: setting(
    fileName.optional(),
    "A style sheet of your own.",
    "style",
    "styles",
    "stylesheet",
    "customCss",
  ),
  publicFiles: setting(folder, "A folder that is published as it is.", "public", "static"),
};

export function enabledFeatures(settings: z.infer<z.ZodObject<typeof FEATURE_SETTINGS>>): Features {
  return { guestbook: settings.guestbook || undefined, room: settings.room && true };
}
