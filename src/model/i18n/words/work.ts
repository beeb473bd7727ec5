import type { Catalog } from "./catalog";

export const gallery = {
  featured: { en: "Featured projects", ko: "대표 프로젝트" },
  featuredMark: { en: "Featured", ko: "대표" },
  allProjects: { en: "All projects", ko: "전체 프로젝트" },
  technology: { en: "Filter by technology", ko: "기술로 골라 보기" },
  anyTechnology: { en: "All", ko: "전체" },
} satisfies Catalog;

/** The diary, the album and their listing pages. */
export const lists = {
  diary: { en: "Diary", ko: "다이어리" },
  album: { en: "Album", ko: "사진첩" },
  pagesFolder: { en: "Pages", ko: "페이지" },
  allPosts: { en: "All posts", ko: "전체 글" },
  allPictures: { en: "All pictures", ko: "전체 사진" },
  draft: { en: "Draft", ko: "초안" },
  tags: { en: "Tags", ko: "태그" },
  archive: { en: "Archive", ko: "지난 글" },
  searchDiary: { en: "Search the diary", ko: "다이어리 검색" },
  folders: { en: "Folders", ko: "폴더" },
  pages: { en: "Pages", ko: "쪽" },
  pageNumber: { en: "{page} / {pages}", ko: "{page} / {pages}" },
  newer: { en: "Newer", ko: "최신 글" },
  older: { en: "Older", ko: "이전 글" },
  previousPicture: { en: "Previous", ko: "이전" },
  nextPicture: { en: "Next", ko: "다음" },
  pictureNumber: { en: "Picture {n}", ko: "사진 {n}" },
  fullSize: { en: "Full size", ko: "크게 보기" },
  zoomPicture: { en: "Zoom", ko: "확대" },
  feed: { en: "Atom feed", ko: "Atom 피드" },
  backTo: { en: "Back to {place}", ko: "{place}(으)로 돌아가기" },
} satisfies Catalog;

export const documents = {
  contents: { en: "Contents", ko: "목차" },
  linkToSection: { en: "Link to this section", ko: "이 부분의 링크" },
  code: { en: "Code", ko: "코드" },
  copy: { en: "Copy", ko: "복사" },
  copied: { en: "Copied", ko: "복사됨" },
  copyByHand: { en: "Selected", ko: "선택됨" },
  footnotes: { en: "Notes", ko: "각주" },
  backToText: { en: "Back to the text", ko: "본문으로 돌아가기" },
  taskDone: { en: "Done", ko: "완료" },
  taskOpen: { en: "To do", ko: "할 일" },
  noteCallout: { en: "Note", ko: "참고" },
  tipCallout: { en: "Tip", ko: "팁" },
  importantCallout: { en: "Important", ko: "중요" },
  warningCallout: { en: "Warning", ko: "주의" },
  cautionCallout: { en: "Caution", ko: "경고" },
} satisfies Catalog;

export const friends = {
  friends: { en: "Friends", ko: "일촌" },
} satisfies Catalog;

/** For the diary, the start menu and the explorer. */
export const search = {
  searching: { en: "Searching...", ko: "검색 중..." },
  foundCount: { en: { one: "{count} result", other: "{count} results" }, ko: "{count}개 찾음" },
  foundNothing: { en: 'Nothing matches "{query}".', ko: '"{query}"에 맞는 항목이 없습니다.' },
  moreResults: { en: "More results", ko: "결과 더 보기" },
} satisfies Catalog;
