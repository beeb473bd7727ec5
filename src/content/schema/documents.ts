// The front matter and the captions that the editor has fields for. The build reads them more
// leniently than a schema could, so these validate nothing.
import { KEYS } from "../documents/keys";
import { DATE_KEYS } from "../privacy/frontMatterFlags";
import {
  annotated,
  arrayOf,
  fact,
  field,
  flag,
  group,
  numberUpTo,
  pictureName,
  rare,
  text,
  withAliases,
  withControl,
} from "./parts";

const picture = annotated(
  group({
    path: field(
      withAliases(pictureName, "src", "url", "image", "teaser", "overlayImage"),
      "Picture",
      "사진",
    ),
    alt: field(withAliases(text, "caption"), "Alt text", "대체 텍스트"),
  }),
  { shorthand: "path" },
);

const hiding = withControl(flag, "hiding");

const head = {
  title: field(text, "Title", "제목"),
  draft: field(hiding, ["Draft", "Only you see a draft."], ["초안", "초안은 나에게만 보입니다."]),
};
const details = {
  description: field(
    rare(withAliases(text, ...KEYS.description)),
    ["Description", "For lists and link previews."],
    ["설명", "목록과 링크 미리보기에 쓰입니다."],
  ),
  cover: field(rare(withAliases(picture, ...KEYS.cover)), "Cover", "표지"),
  slug: field(
    rare(withAliases(fact, ...KEYS.slug)),
    ["URL name", "The end of the URL. A published URL that you change gets a redirect."],
    ["URL 이름", "주소의 끝부분입니다. 공개된 주소를 바꾸면 리디렉션이 남습니다."],
  ),
};
const tags = field(withAliases(withControl(arrayOf(fact), "tags"), ...KEYS.tags), "Tags", "태그");
const link = annotated(text, { format: "link" });

export const FRONT_MATTER_SCHEMAS = {
  diary: group({
    ...head,
    date: field(
      annotated(text, { format: "date", aliases: DATE_KEYS.filter((key) => key !== "published") }),
      ["Date", "Such as 2024-06-30."],
      ["날짜", "예: 2024-06-30"],
    ),
    tags,
    ...details,
  }),
  writeUps: group({
    ...head,
    featured: field(flag, ["Featured", "Shown on Main."], ["대표 프로젝트", "메인에 나옵니다."]),
    ...details,
    tags: rare(tags),
    pictures: field(rare(withAliases(arrayOf(picture), ...KEYS.pictures)), "Pictures", "사진"),
    video: field(rare(withControl(fact, "video")), "Video", "동영상"),
    source: field(rare(withAliases(link, ...KEYS.source)), "Source code", "소스 코드"),
    demo: field(rare(withAliases(link, ...KEYS.demo)), "Live demo", "데모 주소"),
    website: field(rare(withAliases(link, ...KEYS.website)), "Web address", "웹 주소"),
    app: field(
      rare(fact),
      ["App", "A folder with an index.html, or an https address."],
      ["앱", "index.html이 있는 폴더나 https 주소입니다."],
    ),
    type: field(rare(text), "Type", "종류"),
    project: field(
      rare(text),
      ["Project", "The resume's project that this belongs to, if the title does not tell."],
      ["프로젝트", "제목만으로 알 수 없을 때, 이 글이 속한 이력서의 프로젝트입니다."],
    ),
  }),
  pages: group({
    ...head,
    tab: field(
      text,
      ["Tab", "A short label gives this page a tab of its own."],
      ["탭", "짧은 이름을 적으면 이 페이지의 탭이 생깁니다."],
    ),
    order: field(rare(withAliases(numberUpTo(999), ...KEYS.order)), "Order", "순서"),
    ...details,
  }),
};

export const captionsSchema = group({
  title: field(text, "Folder title", "폴더 제목"),
  picture: annotated(
    group({
      caption: field(text, "Caption", "설명글"),
      alt: field(
        rare(text),
        ["Alt text", "For those who cannot see it."],
        ["대체 텍스트", "사진을 볼 수 없는 사람을 위한 설명입니다."],
      ),
      hidden: field(rare(hiding), "Hidden", "숨김"),
    }),
    { shorthand: "caption" },
  ),
});
