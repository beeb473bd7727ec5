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
  roomBookshelf: { en: "the bookshelf", ko: "책장" },
  roomFrame: { en: "the frame", ko: "액자" },
  roomArcade: { en: "the arcade cabinet", ko: "오락기" },
  roomMusic: { en: "Music", ko: "음악" },
  roomGame: { en: "Game", ko: "게임" },
  roomCat: { en: "Pet the cat", ko: "고양이 쓰다듬기" },
  roomLight: { en: "Light", ko: "조명" },
  roomClock: { en: "Ask the time", ko: "시간 묻기" },
  roomTime: { en: "It's {time} where you are.", ko: "지금은 {time}입니다." },
  roomFigure: {
    en: "Talk to {name}. The arrow keys walk.",
    ko: "{name}님에게 말 걸기. 방향키로 걸어요.",
  },
  roomGuest: { en: "{name}, from the guestbook", ko: "방명록을 남긴 {name}님" },
  roomWalkTip: {
    en: "Tap or click the floor, and I'll walk there.",
    ko: "바닥을 누르면 그리로 걸어갈게요.",
  },
  roomCatTip: { en: "The cat is only pretending to sleep.", ko: "고양이는 자는 척하는 중이에요." },
  roomFailed: { en: "The room could not wake up.", ko: "미니룸을 깨우지 못했어요." },
  roomThanks: { en: "Thanks for dropping by!", ko: "놀러 와 주셔서 고마워요!" },
} satisfies Catalog;
