import type { Catalog } from "./catalog";

export const room = {
  room: { en: "Mini Room", ko: "미니룸" },
  roomOf: { en: "{name}'s room, in pixel art", ko: "{name}님의 방을 그린 픽셀 아트" },
  roomSpeech: { en: "Welcome! Have a look around.", ko: "어서 오세요! 천천히 둘러보세요." },
  roomDiploma: { en: "the diploma", ko: "졸업장" },
  roomComputer: { en: "the computer", ko: "컴퓨터" },
  roomPrinter: { en: "the printer", ko: "프린터" },
  roomNotebook: { en: "the notebook", ko: "공책" },
  roomStereo: { en: "the stereo", ko: "오디오" },
  roomMusic: { en: "Music", ko: "음악" },
} satisfies Catalog;
