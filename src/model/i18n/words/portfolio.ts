import type { Catalog } from "./catalog";

export const minihompy = {
  portfolioTitle: { en: "{name}'s Portfolio", ko: "{name}님의 포트폴리오" },
  welcome: { en: "Welcome to my home page!", ko: "제 미니홈피에 잘 오셨어요!" },
  tabs: { en: "Portfolio pages", ko: "포트폴리오 메뉴" },
  visitedFrom: { en: "Recently Visited From:", ko: "최근 방문 지역:" },
} satisfies Catalog;

export const mainTab = {
  news: { en: "Updated news", ko: "최근 소식" },
  songTitle: { en: "Title", ko: "제목" },
  songYear: { en: "Year", ko: "연도" },
  songGenre: { en: "Genre", ko: "장르" },
  introduction: { en: "Introduction", ko: "자기소개" },
} satisfies Catalog;

export const resumeTab = {
  resumeOf: { en: "Resume of {name}", ko: "{name} 이력서" },
  open: { en: "Open", ko: "열기" },
  download: { en: "Download", ko: "내려받기" },
} satisfies Catalog;

export const mobile = {
  mobileGreeting: {
    en: "Welcome to {name}'s website",
    ko: "{name}님의 홈피에 오신 것을 환영합니다",
  },
  sections: { en: "Sections", ko: "바로 이동" },
} satisfies Catalog;

export const visits = {
  today: { en: "Today", ko: "오늘" },
  total: { en: "Total", ko: "전체" },
  mobileToday: { en: "TODAY", ko: "오늘" },
  unknownPlace: { en: "Unknown", ko: "알 수 없음" },
} satisfies Catalog;
