import { z } from "zod";
import { splitTags } from "../resume/tags";
import {
  annotated,
  arrayOf,
  enumOf,
  expected,
  fact,
  field,
  fileName,
  flag,
  group,
  pictureName,
  properName,
  prose,
  rare,
  text,
  withAliases,
  withControl,
} from "./parts";

const line = text.optional();
const lines = arrayOf(text).default([]);
const names = withControl(arrayOf(properName).default([]), "tags");
const paragraphs = prose.optional();
/** The tags by which an application selects. */
export const tags = withControl(
  arrayOf(fact).transform((all) => all.flatMap(splitTags)),
  "tags",
);
const tagged = {
  for: field(
    rare(tags.optional()),
    ["For", "Tags such as backend. An application with another focus leaves this out."],
    ["대상", "backend 같은 태그입니다. 초점이 다른 지원서에서는 빠집니다."],
    "tags",
    "focus",
  ),
};
const highlight = z.union([prose, group({ text: field(prose, "Text", "내용"), ...tagged })], {
  error: ({ input }) =>
    expected("text", input, 'Write one text, in "double quotes", or { text: …, for: [tag] }.'),
});
const highlights = field(
  arrayOf(highlight).default([]),
  ["Bullets", "One result each, with a number if you have one."],
  ["주요 성과", "한 줄에 성과 하나씩, 되도록 숫자와 함께 적으세요."],
);
const date = annotated(line, { format: "date" });
const link = annotated(line, { format: "link" });
const url = field(withAliases(link, "website", "link"), "Web address", "웹 주소");
/** A JSON Resume key that Hompy does not show, accepted without a warning. */
const ignored = z.unknown().optional();

const OUTLETS = ["site", "pdf"] as const;
export type Outlet = (typeof OUTLETS)[number];

const placement = {
  ...tagged,
  only: field(rare(enumOf(OUTLETS).optional()), "Show only in", "이곳에만 표시"),
  // `markHiddenEntries` writes this key in place of the owner's flag.
  hiddenBy: field(
    rare(withControl(fact.optional(), "hiding")),
    ["Hidden", "Kept in your file, and published nowhere."],
    ["숨김", "파일에는 남지만 어디에도 공개되지 않습니다."],
  ),
};

function entries<Shape extends z.ZodRawShape>(shape: Shape, shorthand?: keyof Shape & string) {
  return arrayOf(annotated(group({ ...shape, ...placement }), { shorthand })).default([]);
}

const period = {
  startDate: field(
    withAliases(date, "from"),
    ["From", "Such as 2024-06."],
    ["시작", "예: 2024-06"],
  ),
  endDate: field(
    withAliases(date, "to"),
    ["To", "Empty while it goes on."],
    ["끝", "진행 중이면 비워 두세요."],
  ),
};
const name = field(withAliases(line, "title"), "Name", "이름");
const oneDate = field(date, "Date", "날짜");
const location = field(line, "Location", "장소");
const role = {
  position: field(withAliases(line, "title", "role"), "Role", "직무"),
  location,
  url: rare(url),
  description: field(rare(paragraphs), "About the organization", "조직 소개"),
  summary: field(paragraphs, "Summary", "요약"),
  highlights,
  ...period,
};
const picture = annotated(
  group({
    file: field(withAliases(pictureName.optional(), "src", "url", "path"), "Picture", "사진"),
    alt: field(
      withAliases(line, "caption"),
      ["Alt text", "For those who cannot see it."],
      ["대체 텍스트", "사진을 볼 수 없는 사람을 위한 설명입니다."],
    ),
  }),
  { shorthand: "file" },
);
const summary = field(withAliases(paragraphs, "description", "details"), "Summary", "요약");

const customEntries = entries(
  {
    name,
    subtitle: field(withAliases(line, "position", "role"), "Subtitle", "부제"),
    location: rare(location),
    url: rare(url),
    summary,
    highlights,
    ...period,
    endDate: withAliases(period.endDate, "to", "date"),
  },
  "name",
);

const place = group({
  city: field(line, "City", "도시"),
  region: field(line, "Region", "지역"),
  countryCode: field(
    withAliases(fact.optional(), "country"),
    ["Country", "A code, such as US or KR."],
    ["국가", "KR, US 같은 코드입니다."],
  ),
  address: ignored,
  postalCode: ignored,
});

const basics = z.object({
  name: field(text, "Name", "이름"),
  label: field(
    line,
    ["Job title", "The job that you have, or are looking for."],
    ["직함", "지금 하는 일이나 찾고 있는 일입니다."],
    "title",
    "headline",
  ),
  image: field(
    withAliases(pictureName.optional(), "picture", "photo"),
    ["Photo", "Without one, a pixel avatar stands in."],
    ["사진", "없으면 도트 아바타가 대신 나옵니다."],
  ),
  email: field(fact.optional(), "Email", "이메일"),
  phone: field(
    fact.optional(),
    ["Phone", "The PDF settings can keep it off the pages."],
    ["전화", "PDF 설정에서 PDF에만 나오게 할 수 있습니다."],
  ),
  url,
  summary: field(
    paragraphs,
    [
      "Introduction",
      "Takes **bold**, *italics*, [links](https://…) and - lists. A blank line starts a paragraph.",
    ],
    [
      "자기소개",
      "**굵게**, *기울임*, [링크](https://…), - 목록을 쓸 수 있습니다. 빈 줄로 문단을 나눕니다.",
    ],
    "about",
    "aboutMe",
    "bio",
  ),
  location: field(annotated(place, { shorthand: "city" }).optional(), "Location", "사는 곳"),
  profiles: field(
    entries(
      {
        network: field(
          properName.optional(),
          ["Site", "Such as GitHub or LinkedIn."],
          ["사이트", "예: GitHub, LinkedIn"],
        ),
        username: field(rare(fact.optional()), "User name", "사용자 이름"),
        url,
      },
      "url",
    ),
    ["Profiles", "The first two become the turning cubes."],
    ["프로필", "처음 두 개는 돌아가는 큐브가 됩니다."],
  ),
});

const school = {
  institution: field(withAliases(line, "school", "name"), "School", "학교"),
  url: rare(url),
  area: field(line, "Subject", "전공"),
  studyType: field(withAliases(line, "degree"), "Degree", "학위"),
  score: field(withAliases(line, "gpa"), "GPA", "학점"),
  summary: rare(summary),
  courses: field(lines, "Courses", "수강 과목"),
  ...period,
};

const project = {
  name,
  language: field(properName.optional(), "Main language", "주 언어"),
  keywords: field(names, "Technologies", "사용 기술"),
  description: field(withAliases(paragraphs, "summary"), "Description", "설명"),
  highlights,
  url,
  github: field(
    withAliases(fact.optional(), "repository", "repo", "source"),
    "Source code",
    "소스 코드",
  ),
  demo: field(rare(withAliases(link, "demoUrl", "live")), "Live demo", "데모 주소"),
  app: field(
    rare(fileName.optional()),
    ["App", "A folder with an index.html, or an https address. It gets a Run button."],
    ["앱", "index.html이 있는 폴더나 https 주소입니다. 실행 버튼이 생깁니다."],
  ),
  video: field(rare(withControl(fileName.optional(), "video")), "Video", "동영상"),
  slug: field(
    rare(fact.optional()),
    ["URL name", "The end of its page's URL. By default, its name."],
    ["URL 이름", "페이지 주소의 끝부분입니다. 비워 두면 이름을 씁니다."],
  ),
  featured: field(
    flag.optional(),
    ["Featured", "Shown on Main."],
    ["대표 프로젝트", "메인에 나옵니다."],
  ),
  cover: field(withAliases(picture.optional(), "image", "thumbnail"), "Cover", "표지"),
  pictures: field(
    rare(withAliases(arrayOf(picture).default([]), "images", "screenshots")),
    "Pictures",
    "사진",
  ),
  type: field(
    line,
    ["Type", "Projects of one type are listed together."],
    ["종류", "종류가 같은 프로젝트끼리 묶입니다."],
  ),
  roles: field(rare(lines), "Roles", "역할"),
  entity: field(rare(line), "Organization", "소속"),
  ...period,
};

/** The parts of JSON Resume that Hompy reads. Only the name is required. */
export const resumeSchema = z.object({
  $schema: ignored,
  meta: ignored,
  basics: field(basics, "About you", "기본 정보"),
  work: field(
    entries({ name: field(withAliases(line, "company"), "Employer", "회사"), ...role }),
    "Work",
    "경력",
    "experience",
    "workExperience",
    "employment",
    "jobs",
  ),
  volunteer: field(
    entries({ organization: field(withAliases(line, "name"), "Organization", "단체"), ...role }),
    "Volunteering",
    "봉사 활동",
    "volunteering",
  ),
  education: field(entries(school), "Education", "학력", "schools"),
  awards: field(
    entries(
      {
        title: field(withAliases(line, "name"), "Award", "상 이름"),
        date: oneDate,
        awarder: field(line, "Given by", "수여 기관"),
        summary,
        url: rare(url),
      },
      "title",
    ),
    "Awards",
    "수상",
    "achievements",
    "honors",
  ),
  certificates: field(
    entries({ name, date: oneDate, issuer: field(line, "Issuer", "발급 기관"), url }, "name"),
    "Certificates",
    "자격증",
    "certifications",
    "licenses",
  ),
  publications: field(
    entries({
      name,
      publisher: field(line, "Publisher", "발행처"),
      releaseDate: withAliases(oneDate, "date"),
      url,
      summary,
    }),
    "Publications",
    "출판물",
  ),
  skills: field(
    entries(
      {
        name: field(
          line,
          ["Group", "Such as Programming or Tools."],
          ["묶음", "예: 프로그래밍, 도구"],
        ),
        level: field(rare(line), "Level", "수준"),
        keywords: field(names, "Skills", "기술"),
      },
      "name",
    ),
    "Skills",
    "기술",
  ),
  interests: field(
    entries(
      { name: field(line, "Interest", "관심사"), keywords: field(lines, "Details", "세부 항목") },
      "name",
    ),
    "Interests",
    "관심사",
    "hobbies",
  ),
  languages: field(
    entries(
      {
        language: field(withAliases(line, "name"), "Language", "언어"),
        fluency: field(withAliases(line, "level"), "Fluency", "수준"),
      },
      "language",
    ),
    "Languages",
    "외국어",
  ),
  references: field(
    entries({
      name: field(line, "Name", "이름"),
      reference: field(paragraphs, "Reference", "추천 내용"),
    }),
    "References",
    "추천인",
  ),
  projects: field(entries(project), "Projects", "프로젝트"),
  customSections: field(
    entries({
      title: field(withAliases(line, "name"), "Heading", "제목"),
      summary: rare(summary),
      highlights: rare(highlights),
      entries: field(withAliases(customEntries, "items"), "Entries", "항목"),
    }),
    "Sections of your own",
    "직접 만든 섹션",
    "sections",
  ),
});

type ParsedResume = z.infer<typeof resumeSchema>;
/** In a translation, the name in the first language, which URLs and settings refer to. */
type Renamed = { originalName?: string };

export interface JsonResume extends ParsedResume {
  skills: (ParsedResume["skills"][number] & Renamed)[];
  projects: (ParsedResume["projects"][number] & Renamed)[];
  customSections: (ParsedResume["customSections"][number] & Renamed)[];
}

export type Highlight = z.infer<typeof highlight>;
