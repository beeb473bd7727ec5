import { z } from "zod";
import { BOOT_DELAY_MS } from "../../model/constants";
import { SITE_URL_RULE, toOrigin, toSiteUrl } from "../text/links";
import { cloudflareSchema } from "./cloudflare";
import { counterSchema } from "./counter";
import { FEATURE_SETTINGS } from "./features";
import { languageSchema, languagesSchema } from "./languages";
import { musicSchema } from "./music";
import {
  annotated,
  arrayOf,
  converted,
  enumOf,
  expected,
  fact,
  field,
  fileName,
  group,
  numberUpTo,
  properName,
  prose,
  text,
  withAliases,
  withControl,
} from "./parts";
import { pdfSchema } from "./pdf";
import { skinSchema } from "./skin";
import { wordsSchema } from "./words";

const CONTACT_KINDS = ["phone", "email", "location", "url", "profiles"] as const;

const line = text.optional();
const origins = arrayOf(converted("an origin such as https://*.example.com", toOrigin)).optional();

const newsItem = group({
  text: field(prose, "Text", "내용"),
  badge: field(line, "Badge", "배지"),
  url: field(
    withAliases(fact.optional(), "link"),
    ["Link", "A page of your site, or a web address."],
    ["링크", "내 사이트의 페이지나 웹 주소입니다."],
  ),
});
const progressBar = group({
  label: field(text, "Label", "이름"),
  percent: field(numberUpTo(100), "Percent", "퍼센트"),
});
const mobileSection = group({
  from: field(fact, "Section", "섹션"),
  title: field(line, "Title", "제목"),
});

/** The schema of hompy.yaml. */
export const settingsSchema = group({
  url: field(
    converted(SITE_URL_RULE, toSiteUrl).optional(),
    [
      "Site address",
      "Where the site will be, such as https://you.github.io/. Link previews and the links in applications need it. Its path becomes the site's base path.",
    ],
    [
      "사이트 주소",
      "사이트가 공개될 주소입니다(예: https://you.github.io/). 링크 미리보기와 지원서의 링크에 필요합니다.",
    ],
    "baseUrl",
    "domain",
    "address",
  ),
  language: field(
    languageSchema,
    ["Language", "The site's language. The interface comes in en and ko."],
    ["언어", "사이트의 언어입니다. 화면 문구는 en과 ko가 준비되어 있습니다."],
    "lang",
    "locale",
  ),
  languages: field(
    withControl(languagesSchema, "languages"),
    [
      "Languages",
      "Publishes the site in each of these: the first at /, the others under /ko/ and the like.",
    ],
    [
      "여러 언어",
      "여기 적은 언어마다 사이트를 만듭니다. 첫 언어는 /에, 나머지는 /ko/ 등에 놓입니다.",
    ],
    "langs",
    "locales",
    "i18n",
  ),
  skin: field(
    withControl(skinSchema, "skin"),
    [
      "Skin",
      "The colours of the book and its backdrop: a skin, or any colour, such as teal or #aa3366.",
    ],
    ["스킨", "미니홈피와 배경의 색입니다. 스킨을 고르거나 원하는 색을 쓰세요."],
    "theme",
    "color",
  ),
  wallpaper: field(
    withControl(fileName.optional(), "wallpaper"),
    ["Wallpaper", "A picture for the desktop: a file in this folder, or a web address."],
    ["바탕 화면", "바탕 화면 그림입니다. 이 폴더의 파일이나 웹 주소를 씁니다."],
    "background",
  ),
  bootSeconds: field(
    numberUpTo(600).default(BOOT_DELAY_MS / 1000),
    ["Boot screen", "How many seconds the boot screen stays."],
    ["부팅 화면", "부팅 화면이 머무는 시간(초)입니다."],
    "bootDelay",
    "boot",
  ),
  status: field(
    line,
    ["Status", 'The line after "TODAY IS..".'],
    ["오늘의 상태", '"TODAY IS.." 뒤에 오는 말입니다.'],
    "mood",
  ),
  quote: field(
    line,
    ["Quote", "The quote under the photo."],
    ["한마디", "사진 아래에 놓이는 한마디입니다."],
  ),
  genderSymbol: field(
    properName.optional(),
    ["Symbol", "A mark after the name, such as ♀ or ♂."],
    ["기호", "이름 뒤에 붙는 ♀, ♂ 같은 기호입니다."],
    "gender",
  ),
  personal: field(
    line,
    ["Personal note", "A note after the name, such as an age or pronouns."],
    ["덧붙이는 말", "나이나 학번처럼 이름 뒤에 붙는 말입니다."],
    "age",
  ),
  taglines: field(
    arrayOf(text).optional(),
    ["Taglines", "The lines under the name on the mobile page."],
    ["소개 문구", "휴대폰 화면에서 이름 아래에 놓이는 줄입니다."],
  ),
  news: field(
    arrayOf(annotated(newsItem, { shorthand: "text" })).optional(),
    ["News", '"Updated news" on Main. Without it, the resume\'s first entries stand there.'],
    ["최근 소식", "메인의 최근 소식입니다. 비워 두면 이력서의 첫 항목들이 나옵니다."],
  ),
  accomplishments: field(
    arrayOf(prose).optional(),
    [
      "Accomplishments",
      '"Recent accomplishments" on Main. Without it, the resume\'s awards stand there.',
    ],
    ["최근 성과", "메인의 최근 성과입니다. 비워 두면 이력서의 수상 내역이 나옵니다."],
    "achievements",
  ),
  progressBars: field(
    arrayOf(progressBar).default([]),
    ["Progress bars", "The bars in the bottom panel."],
    ["진행 막대", "아래쪽 패널의 막대입니다."],
    "progress",
  ),
  music: field(
    withControl(musicSchema, "music"),
    ["Songs", 'The background music, or "off" for no player. With no song, a stand-in loop plays.'],
    ["노래", "배경 음악입니다. 노래가 없으면 기본 반복곡이 나옵니다."],
    "song",
    "songs",
    "playlist",
    "bgm",
  ),
  musicOrigins: field(
    origins,
    ["Music origins", "Further origins that a provider's player may load from."],
    ["음악 출처", "음악 서비스의 플레이어가 추가로 불러올 수 있는 출처입니다."],
  ),
  mediaOrigins: field(
    origins,
    [
      "Media origins",
      "Further origins that the address of a photo, wallpaper or song file may redirect to.",
    ],
    ["미디어 출처", "사진, 바탕 화면, 노래의 주소가 리디렉션될 수 있는 출처입니다."],
    "imageOrigins",
    "photoOrigins",
  ),
  mobileSections: field(
    arrayOf(annotated(mobileSection, { shorthand: "from" })).optional(),
    [
      "Sections on a phone",
      "The mobile page's sections, in order: resume sections, or skill groups by name.",
    ],
    [
      "휴대폰 화면의 섹션",
      "휴대폰 화면의 섹션 순서입니다. 이력서의 섹션이나 기술 묶음의 이름을 씁니다.",
    ],
  ),
  counter: field(
    counterSchema,
    ["Visit counter", "Where visits are counted."],
    ["방문자 수", "방문 수를 어디에서 셀지 정합니다."],
    "visits",
  ),
  ...FEATURE_SETTINGS,
  redirects: field(
    z
      .record(z.string(), text, {
        error: ({ input }) =>
          expected("old paths with their new ones", input, "Write it as { /old: /portfolio }."),
      })
      .optional(),
    ["Redirects", "Old paths, each with the page, public file or https URL that it now leads to."],
    ["리디렉션", "예전 경로와, 그 경로가 이제 가리킬 페이지, 공개 파일 또는 https 주소입니다."],
    "aliases",
    "rewrites",
  ),
  cloudflare: field(
    cloudflareSchema,
    ["Cloudflare", "For `hompy build --target cloudflare`."],
    ["Cloudflare", "`hompy build --target cloudflare`에 쓰입니다."],
    "wrangler",
  ),
  pagesRepository: field(
    fileName.optional(),
    [
      "GitHub Pages repository",
      "Where `hompy deploy-pages` pushes the built files: OWNER/NAME on GitHub, or a git URL.",
    ],
    [
      "GitHub Pages 저장소",
      "`hompy deploy-pages`가 빌드한 파일을 올릴 곳입니다. GitHub의 OWNER/NAME이나 git 주소를 씁니다.",
    ],
    "repository",
    "repo",
  ),
  pdf: field(
    pdfSchema,
    ["Design", "For the PDF that is made when the folder has no resume.pdf, and for applications."],
    ["디자인", "폴더에 resume.pdf가 없을 때 만드는 PDF와 지원서에 적용됩니다."],
  ),
  pdfOnly: field(
    arrayOf(enumOf(CONTACT_KINDS)).default([]),
    ["Only in the PDF", "The contacts that are in the PDF, and in no other published file."],
    ["PDF에만 넣기", "PDF에만 넣고 다른 공개 파일에는 넣지 않을 연락처입니다."],
    "private",
    "hide",
  ),
  words: field(
    wordsSchema,
    ["Interface wording", "Your own wording for any of the interface's words."],
    ["화면 문구", "화면의 어떤 문구든 직접 바꿀 수 있습니다."],
    "labels",
    "strings",
  ),
});

export type Settings = z.infer<typeof settingsSchema>;

/** Settings that may differ between languages. All others apply to the whole site. */
const TRANSLATED_SETTINGS: (keyof Settings)[] = [
  "status",
  "quote",
  "genderSymbol",
  "personal",
  "taglines",
  "news",
  "accomplishments",
  "progressBars",
  "music",
  "mobileSections",
  "room",
  "friends",
  "pdf",
  "words",
];

export const isTranslatedSetting = (key: PropertyKey | undefined) =>
  TRANSLATED_SETTINGS.some((one) => one === key);
