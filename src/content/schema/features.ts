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
  field,
  fileName,
  flag,
  group,
  pictureName,
  properName,
  text,
  toBoolean,
  withAliases,
  withControl,
} from "./parts";
import { roomSchema } from "./room";

const DESKTOPS = `true, false, or a list of apps from ${APP_NAMES.join(", ")}`;

const singleValue = z
  .enum([...APP_NAMES, ...BOOLEANS.keys()], { error: ({ input }) => expected(DESKTOPS, input) })
  .transform(
    (word): AppName[] | boolean => toBoolean(word) ?? APP_NAMES.filter((app) => app === word),
  );

const desktopSchema = z.union([singleValue, arrayOf(enumOf(APP_NAMES))]).optional();

const folder = withControl(fileName.optional(), "folder");

const friend = group({
  name: field(properName, "Name", "이름"),
  url: field(annotated(converted("a web address", toLink), { format: "link" }), "Address", "주소"),
  note: field(
    text.optional(),
    ["Note", "A line about them."],
    ["소개", "친구를 소개하는 한 줄입니다."],
    "description",
  ),
  button: field(
    pictureName.optional(),
    ["Button", "Their 88×31 button: a file here, or a web address."],
    ["배너", "친구의 88×31 배너입니다. 파일이나 웹 주소를 씁니다."],
    "image",
  ),
});

export const FEATURE_SETTINGS = {
  desktop: field(
    withControl(desktopSchema, "desktop"),
    ["Working desktop", "Real windows, with every app or with those that you list."],
    ["움직이는 바탕 화면", "진짜처럼 움직이는 창과 앱을 켭니다."],
    "apps",
    "windows",
  ),
  guestbook: field(
    flag.default(false),
    ["Guestbook", "Adds a guestbook. It needs `hompy start` or Cloudflare."],
    ["방명록", "방명록을 더합니다. `hompy start`나 Cloudflare가 필요합니다."],
    "comments",
  ),
  insights: field(
    flag.default(false),
    ["Insights", "Counts what was opened, and from where. It needs `hompy start` or Cloudflare."],
    ["방문 통계", "무엇을 어디에서 열었는지 셉니다. `hompy start`나 Cloudflare가 필요합니다."],
    "analytics",
  ),
  room: field(
    withAliases(roomSchema, "miniRoom"),
    [
      "Mini-room",
      "Adds a mini-room: true, a room's name, or a room of your own. The editor's Room section decorates it.",
    ],
    ["미니룸", "미니룸을 더합니다."],
  ),
  writeUps: field(
    folder,
    ["Folder of write-ups", "A folder of Markdown, with a file for each project's page."],
    ["프로젝트 글 폴더", "프로젝트 페이지마다 파일이 하나씩 있는 마크다운 폴더입니다."],
    "projects",
  ),
  diary: field(
    folder,
    ["Folder of posts", "A folder of Markdown posts."],
    ["다이어리 폴더", "마크다운 글이 있는 폴더입니다."],
    "posts",
  ),
  pages: field(
    folder,
    [
      "Folder of pages",
      "A folder of Markdown, with a file for each page of your own, such as Now.",
    ],
    ["페이지 폴더", "Now처럼 직접 만든 페이지가 있는 마크다운 폴더입니다."],
  ),
  blog: field(
    enumOf(ENGINE_NAMES).optional(),
    [
      "Blog engine",
      "The engine that the posts were written for. Without it, that engine's own files tell.",
    ],
    ["블로그 엔진", "글을 쓸 때 사용한 엔진입니다. 비워 두면 엔진의 파일을 보고 알아냅니다."],
    "engine",
  ),
  unmarked: field(
    enumOf(["private", "public"]).optional(),
    ["Unmarked notes", "What notes with no flag are, where others have `publish: true`."],
    [
      "표시 없는 노트",
      "다른 노트에 `publish: true`가 있을 때, 표시가 없는 노트를 어떻게 할지 정합니다.",
    ],
  ),
  lineBreaks: field(
    flag.optional(),
    [
      "Keep line breaks",
      "Whether the end of a line in a post is a line break, as in Obsidian and velog.",
    ],
    ["줄바꿈 유지", "Obsidian이나 velog처럼 글의 줄 끝을 줄바꿈으로 봅니다."],
    "breaks",
  ),
  album: field(
    folder,
    ["Folder of the album", "A folder of pictures."],
    ["사진첩 폴더", "사진이 있는 폴더입니다."],
    "photos",
    "gallery",
  ),
  friends: field(
    arrayOf(friend).default([]),
    ["Friends", "Your friends' sites."],
    ["일촌", "친구들의 사이트입니다."],
    "blogroll",
    "links",
  ),
  css: field(
    fileName.optional(),
    ["Style sheet", "A style sheet of your own."],
    ["스타일 시트", "직접 쓴 CSS 파일입니다."],
    "style",
    "styles",
    "stylesheet",
    "customCss",
  ),
  publicFiles: field(
    folder,
    ["Folder of public files", "A folder that is published as it is."],
    ["공개 파일 폴더", "그대로 공개되는 폴더입니다."],
    "public",
    "static",
  ),
};

export function enabledFeatures(settings: z.infer<z.ZodObject<typeof FEATURE_SETTINGS>>): Features {
  return { guestbook: settings.guestbook || undefined, room: settings.room && true };
}
