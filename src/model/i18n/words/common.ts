import type { Catalog } from "./catalog";

/** Every page carries these. */
export const common = {
  photoOf: { en: "Profile photo of {name}", ko: "{name}님의 프로필 사진" },
  photoFailed: { en: "womp womp", ko: "이런 이런" },
  iconFailed: { en: "error", ko: "오류" },
  loading: { en: "Loading...", ko: "불러오는 중..." },
  retry: { en: "Retry", ko: "다시 시도" },
  close: { en: "Close", ko: "닫기" },
  chunkFailed: { en: "Loading chunk {n} failed.", ko: "{n}번 청크를 불러오지 못했습니다." },
  pageFailed: { en: "The page could not be loaded.", ko: "페이지를 불러오지 못했습니다." },
  featureFailed: { en: "This part could not be shown.", ko: "이 부분을 표시하지 못했습니다." },
} satisfies Catalog;

/** These reach the browser as a page's title, or as the label of a tab or a section. */
export const navigation = {
  bootTitle: { en: "Kernel Booting...", ko: "커널 부팅 중..." },
  homeTitle: { en: "{name}'s 2000s Home Page", ko: "{name}님의 2000년대 홈페이지" },
  bluescreenTitle: { en: "ERR: Page Fault", ko: "오류: 페이지 폴트" },
  notFoundTitle: { en: "404: Page Not Found", ko: "404: 페이지를 찾을 수 없습니다" },
  main: { en: "Main", ko: "홈" },
  profile: { en: "Profile", ko: "프로필" },
  project: { en: "Project", ko: "프로젝트" },
  projects: { en: "Projects", ko: "프로젝트" },
  top: { en: "Home", ko: "홈" },
} satisfies Catalog;

/** Labels that several screens use. */
export const labels = {
  portfolio: { en: "Portfolio", ko: "포트폴리오" },
  resume: { en: "Resume", ko: "이력서" },
  resumePdf: { en: "Resume (PDF)", ko: "이력서 (PDF)" },
  todayIs: { en: "TODAY IS..", ko: "오늘은.." },
  email: { en: "Email", ko: "이메일" },
  contact: { en: "Contact", ko: "연락처" },
  skills: { en: "Skills", ko: "기술" },
  accomplishments: { en: "Recent accomplishments", ko: "최근 성과" },
} satisfies Catalog;
