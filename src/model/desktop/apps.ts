// The table of apps. Each row has a folder of the same name in web/site/apps.
// Browsers never load it: a page carries the window sizes and the UI strings that it needs.
import type { Catalog } from "../i18n/words/catalog";
import { terminal } from "../i18n/words/terminal";

type XY = [x: number, y: number];

export interface WindowSpec {
  size: XY;
  min: XY;
  /** The initial position, as the fractions of free space to the window's left and above it. */
  anchor: XY;
}

export interface AppDefinition {
  /** Owners override these three in `words`, as `minesApp`, `minesAbout` and `minesKeywords`. */
  name: Catalog[string];
  about: Catalog[string];
  /** More terms for which the start menu's search finds the app. */
  keywords?: Catalog[string];
  window: WindowSpec;
  /** Leaves the app out of the mobile page. */
  isDesktopOnly?: true;
  /** The app's own UI strings, which it reads with `useWords("minesApp")`. */
  words?: Catalog;
}

const ROWS = {
  explorer: {
    name: { en: "Explorer", ko: "탐색기" },
    about: {
      en: "Browse {name}'s work as folders and files.",
      ko: "{name}님의 작업을 폴더와 파일로 둘러봅니다.",
    },
    window: { size: [860, 560], min: [420, 300], anchor: [0.62, 0.2] },
    words: {
      fileMenu: { en: "File", ko: "파일" },
      viewMenu: { en: "View", ko: "보기" },
      goMenu: { en: "Go", ko: "이동" },
      goBack: { en: "Back", ko: "뒤로" },
      goForward: { en: "Forward", ko: "앞으로" },
      goUp: { en: "Up", ko: "위로" },
      addressBar: { en: "Address", ko: "주소" },
      searchFiles: { en: "Search", ko: "검색" },
      thumbnailsView: { en: "Thumbnails", ko: "미리 보기" },
      detailsView: { en: "Details", ko: "자세히" },
      nameColumn: { en: "Name", ko: "이름" },
      kindColumn: { en: "Type", ko: "종류" },
      tagsColumn: { en: "Tags", ko: "태그" },
      dateColumn: { en: "Date", ko: "날짜" },
      sizeColumn: { en: "Size", ko: "크기" },
      sortBy: { en: "Sort by {column}", ko: "{column} 순으로 정렬" },
      ownOrder: { en: "As arranged", ko: "원래 순서" },
      places: { en: "Places", ko: "위치" },
      itemCount: { en: { one: "{count} item", other: "{count} items" }, ko: "항목 {count}개" },
    },
  },
  terminal: {
    name: { en: "Terminal", ko: "터미널" },
    about: {
      en: "Read and search {name}'s work from a command line.",
      ko: "{name}님의 작업을 명령줄에서 읽고 검색합니다.",
    },
    window: { size: [720, 440], min: [320, 200], anchor: [0.8, 0.8] },
    words: terminal,
  },
  player: {
    name: { en: "Player", ko: "플레이어" },
    about: { en: "Listen to the songs of this site.", ko: "이 사이트의 노래를 듣습니다." },
    keywords: { en: "music songs", ko: "음악 노래 music" },
    window: { size: [400, 500], min: [330, 380], anchor: [0.84, 0.35] },
    words: {
      playlist: { en: "Playlist", ko: "재생 목록" },
      pause: { en: "Pause", ko: "일시 정지" },
      seek: { en: "Position", ko: "재생 위치" },
    },
  },
  mail: {
    name: { en: "Mail", ko: "메일" },
    about: { en: "Write a message to {name}.", ko: "{name}님에게 메일을 씁니다." },
    keywords: { en: "email e-mail contact hire", ko: "이메일 연락처 email" },
    window: { size: [600, 470], min: [400, 340], anchor: [0.55, 0.45] },
    words: {
      mailTo: { en: "To", ko: "받는 사람" },
      mailSubject: { en: "Subject", ko: "제목" },
      mailBody: { en: "Message", ko: "내용" },
      mailHandOver: { en: "Open in my mail program", ko: "메일 프로그램에서 열기" },
      copyAddress: { en: "Copy address", ko: "주소 복사" },
      copyMessage: { en: "Copy message", ko: "내용 복사" },
      saveCard: { en: "Save vCard", ko: "vCard 저장" },
      mailNote: {
        en: "This site sends nothing. You send the message from your own mail program.",
        ko: "이 사이트는 메일을 보내지 않습니다. 메일은 직접 쓰는 메일 프로그램에서 보냅니다.",
      },
      mailHandedOver: {
        en: "Not sent yet: finish in your mail program. If none opened, copy the address and the message.",
        ko: "아직 보내지 않았습니다. 메일 프로그램에서 마무리하세요. 열리지 않으면 주소와 내용을 복사하세요.",
      },
      mailTooLong: {
        en: "Some mail programs cut a message this long. Copy it, and check that all of it arrived.",
        ko: "내용이 길어서 일부 메일 프로그램에서는 잘릴 수 있습니다. 복사해 두고 모두 옮겨졌는지 확인하세요.",
      },
      addressCopied: { en: "The address is copied.", ko: "주소를 복사했습니다." },
      messageCopied: { en: "The message is copied.", ko: "내용을 복사했습니다." },
      copyRefused: {
        en: "The browser would not copy. The text is selected, for you to copy.",
        ko: "브라우저가 복사를 허용하지 않았습니다. 선택된 글을 직접 복사하세요.",
      },
    },
  },
  mines: {
    name: { en: "Mines", ko: "지뢰 찾기" },
    about: {
      en: "Clear the field without touching a mine.",
      ko: "지뢰를 피해 모든 칸을 여는 게임입니다.",
    },
    keywords: { en: "minesweeper game", ko: "지뢰찾기 게임 minesweeper game" },
    window: { size: [330, 440], min: [290, 380], anchor: [0.38, 0.75] },
    words: {
      minesLevel: { en: "Level", ko: "난이도" },
      beginner: { en: "Beginner", ko: "초급" },
      intermediate: { en: "Intermediate", ko: "중급" },
      expert: { en: "Expert", ko: "고급" },
      newGame: { en: "New game", ko: "새 게임" },
      minefield: { en: "Minefield", ko: "지뢰밭" },
      minesLeft: { en: "Mines left: {count}", ko: "남은 지뢰: {count}" },
      secondsPlayed: { en: "Seconds: {count}", ko: "{count}초" },
      flagMode: { en: "Flag", ko: "깃발" },
      coveredCell: { en: "Covered", ko: "닫힌 칸" },
      flaggedCell: { en: "Flagged", ko: "깃발" },
      mineCell: { en: "Mine", ko: "지뢰" },
      wrongCell: { en: "Wrong flag", ko: "잘못 꽂은 깃발" },
      emptyCell: { en: "Empty", ko: "빈칸" },
      minesHint: {
        en: "A right-click or F plants a flag.",
        ko: "오른쪽 클릭이나 F 키로 깃발을 꽂습니다.",
      },
      minesTouchHint: { en: "Hold a cell to plant a flag.", ko: "칸을 길게 눌러 깃발을 꽂습니다." },
      minesWon: { en: "Cleared in {seconds} s!", ko: "{seconds}초 만에 성공!" },
      minesRecord: {
        en: "Cleared in {seconds} s: your best!",
        ko: "{seconds}초, 최고 기록입니다!",
      },
      minesLost: {
        en: "Boom. The cat starts a new game.",
        ko: "펑! 고양이를 누르면 다시 시작합니다.",
      },
      bestTime: { en: "Best: {seconds} s", ko: "최고: {seconds}초" },
    },
  },
  display: {
    name: { en: "Display", ko: "디스플레이" },
    about: {
      en: "Try wallpapers, skins and screen savers.",
      ko: "배경 화면, 스킨, 화면 보호기를 바꿔 봅니다.",
    },
    keywords: {
      en: "wallpaper theme skin screen saver",
      ko: "배경 테마 스킨 화면 보호기 wallpaper",
    },
    window: { size: [470, 570], min: [420, 440], anchor: [0.5, 0.3] },
    isDesktopOnly: true,
    words: {
      wallpaperTab: { en: "Wallpaper", ko: "배경 화면" },
      skinTab: { en: "Skin", ko: "스킨" },
      saverTab: { en: "Screen saver", ko: "화면 보호기" },
      ownersChoice: { en: "Owner's choice", ko: "주인장 추천" },
      hillsWallpaper: { en: "Hills", ko: "언덕" },
      moonriseWallpaper: { en: "Moonrise", ko: "달맞이" },
      lagoonWallpaper: { en: "Lagoon", ko: "산호섬" },
      ribbonsWallpaper: { en: "Ribbons", ko: "리본" },
      skySkin: { en: "Sky", ko: "하늘" },
      blossomSkin: { en: "Blossom", ko: "벚꽃" },
      mintSkin: { en: "Mint", ko: "민트" },
      honeySkin: { en: "Honey", ko: "꿀" },
      midnightSkin: { en: "Midnight", ko: "한밤" },
      noSaver: { en: "None", ko: "없음" },
      starsSaver: { en: "Starfield", ko: "우주 비행" },
      linesSaver: { en: "Dancing lines", ko: "춤추는 선" },
      nameSaver: { en: "Name card", ko: "명함" },
      saverWait: { en: "Wait", ko: "대기" },
      saverPreview: { en: "Preview", ko: "미리 보기" },
      saverEnd: { en: "End the screen saver", ko: "화면 보호기 끝내기" },
      displayReset: { en: "Reset all", ko: "모두 되돌리기" },
      displayNote: { en: "Only you see these changes.", ko: "바뀐 모습은 나에게만 보입니다." },
    },
  },
  viewer: {
    name: { en: "Viewer", ko: "뷰어" },
    about: {
      en: "Shows one of {name}'s documents or pictures.",
      ko: "{name}님의 문서나 사진을 보여 줍니다.",
    },
    // Wide enough for 100 columns of code.
    window: { size: [940, 680], min: [380, 280], anchor: [0.73, 0.25] },
    words: {
      noFile: { en: "No file is open.", ko: "열린 파일이 없습니다." },
    },
  },
  run: {
    name: { en: "Run", ko: "실행" },
    about: { en: "Runs one of {name}'s programs.", ko: "{name}님이 만든 프로그램을 실행합니다." },
    window: { size: [826, 622], min: [386, 322], anchor: [0.76, 0.3] },
  },
} satisfies Record<string, AppDefinition>;

type Rows = typeof ROWS;
export type Program = keyof Rows;
/** Owners list neither of these: files open in `viewer`, and their own demos in `run`. */
export type AppName = Exclude<Program, "viewer" | "run">;

export const APPS: Record<Program, AppDefinition> = ROWS;
export const APP_NAMES = Object.keys(ROWS).filter(
  (name) => name !== "viewer" && name !== "run",
) as [AppName, ...AppName[]];

/** One column of the table, keyed by app name plus a suffix. Skips rows without that field. */
export function appColumn<Field extends keyof AppDefinition, Suffix extends string>(
  field: Field,
  suffix: Suffix,
) {
  const cells = Object.entries(APPS).flatMap(([name, row]) =>
    row[field] ? [[name + suffix, row[field]]] : [],
  );
  return Object.fromEntries(cells) as {
    [Name in Program as Field extends keyof Rows[Name]
      ? `${Name}${Suffix}`
      : never]: Rows[Name][Field & keyof Rows[Name]];
  };
}
