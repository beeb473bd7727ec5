import type { Catalog } from "./catalog";

export const runLabel = {
  runProject: { en: "Run {title}", ko: "{title} 실행" },
} satisfies Catalog;

export const demo = {
  runButton: { en: "Run", ko: "실행" },
  demoInTab: { en: "Open in a new tab", ko: "새 탭에서 열기" },
  leaveDemo: {
    en: "Shift+Esc frees the keyboard.",
    ko: "Shift+Esc를 누르면 키보드가 빠져나옵니다.",
  },
  outsideDemo: {
    en: "Blank? {host} may refuse to run here.",
    ko: "비어 있나요? {host}에서 막았을 수 있습니다.",
  },
  demoBack: { en: "Back", ko: "뒤로" },
} satisfies Catalog;

export const players = {
  playEmbed: { en: "Play {title}", ko: "{title} 재생" },
} satisfies Catalog;

export const video = {
  video: { en: "Video", ko: "동영상" },
  loadsFrom: { en: "Loads from {provider}", ko: "{provider}에서 불러옵니다" },
  videoFailed: { en: "This video did not play.", ko: "동영상을 재생하지 못했습니다." },
  openVideo: { en: "Open in a new tab", ko: "새 탭에서 열기" },
} satisfies Catalog;

export const recording = {
  recording: { en: "Terminal recording", ko: "터미널 녹화" },
  pauseRecording: { en: "Pause {title}", ko: "{title} 일시 정지" },
  recordingPosition: { en: "Position", ko: "재생 위치" },
  recordingFailed: { en: "Not loaded. Try again.", ko: "불러오지 못했습니다. 다시 눌러 보세요." },
} satisfies Catalog;

export const diagram = {
  diagram: { en: "Diagram", ko: "다이어그램" },
} satisfies Catalog;
