import type { Catalog } from "./catalog";

export const boot = {
  bootLogo: {
    en: "A little house with four coloured window panes",
    ko: "네 가지 색 창문이 달린 작은 집",
  },
  bootEdition: { en: "Portfolio Edition", ko: "포트폴리오 에디션" },
  bootLoading: { en: "Starting up", ko: "시작하는 중" },
  bootSkip: { en: "Click or press Enter to skip", ko: "클릭하거나 Enter 키를 누르면 건너뜁니다" },
  shortcuts: { en: "Shortcuts", ko: "바로 가기" },
} satisfies Catalog;

export const desktop = {
  browser: { en: "Internet Explorer", ko: "인터넷 익스플로러" },
  browserHint: { en: "Open the portfolio", ko: "포트폴리오 열기" },
  start: { en: "start", ko: "시작" },
  startHint: { en: "Click here to begin", ko: "시작하려면 여기를 클릭하세요" },
  startMenu: { en: "Start menu", ko: "시작 메뉴" },
  administrator: { en: "Administrator", ko: "관리자" },
  userPicture: { en: "User picture", ko: "사용자 사진" },
  logOff: { en: "Log Off", ko: "로그오프" },
  turnOff: { en: "Turn Off", ko: "컴퓨터 끄기" },
  minimize: { en: "Minimize", ko: "최소화" },
  maximize: { en: "Maximize", ko: "최대화" },
} satisfies Catalog;

export const stopScreen = {
  crashProblem: {
    en: "A problem has come up, and this desktop has stopped to keep the portfolio safe.",
    ko: "문제가 생겨서, 포트폴리오를 보호하기 위해 데스크톱을 멈췄습니다.",
  },
  crashCause: {
    en: "The end user manually generated the crashdump.",
    ko: "사용자가 직접 크래시 덤프를 만들었습니다.",
  },
  crashAdvice: {
    en: "If you have not seen this screen before, do not worry: nothing was lost. If you keep seeing it, try these steps:",
    ko: "이 화면을 처음 보셨다면 걱정하지 마세요. 사라진 것은 없습니다. 계속 나타나면 이렇게 해 보세요.",
  },
  crashSteps: {
    en: "Check that you really meant to leave. Make sure that the resume has been read to the end. If the problem continues, ask {name} for an interview.",
    ko: "정말 나가려고 했는지 확인하세요. 이력서를 끝까지 읽었는지 확인하세요. 그래도 문제가 계속되면 {name}님에게 면접을 제안하세요.",
  },
  crashDetails: { en: "Technical information:", ko: "기술 정보:" },
  crashDumpStart: { en: "Writing memory to disk", ko: "메모리를 디스크에 기록하는 중" },
  crashDumpEnd: { en: "Memory dump complete.", ko: "메모리 덤프를 마쳤습니다." },
  crashRestart: {
    en: "Press any key or click to restart",
    ko: "다시 시작하려면 아무 키나 누르거나 클릭하세요",
  },
  notFoundProblem: {
    en: "A problem has come up: there is no page at this address.",
    ko: "문제가 생겼습니다. 이 주소에는 페이지가 없습니다.",
  },
  notFoundCause: {
    en: "The link may be old, or the address may be mistyped.",
    ko: "오래된 링크이거나 주소를 잘못 입력했을 수 있습니다.",
  },
  notFoundHome: { en: "Go to the home page", ko: "홈으로 가기" },
} satisfies Catalog;
