import type { Catalog } from "./catalog";

export const explorer = {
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
} satisfies Catalog;

export const fileViewer = {
  noFile: { en: "No file is open.", ko: "열린 파일이 없습니다." },
  zoomPicture: { en: "Zoom", ko: "확대" },
} satisfies Catalog;

export const playerApp = {
  playlist: { en: "Playlist", ko: "재생 목록" },
  pause: { en: "Pause", ko: "일시 정지" },
  seek: { en: "Position", ko: "재생 위치" },
} satisfies Catalog;

export const mail = {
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
} satisfies Catalog;

export const mines = {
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
  minesRecord: { en: "Cleared in {seconds} s: your best!", ko: "{seconds}초, 최고 기록입니다!" },
  minesLost: { en: "Boom. The cat starts a new game.", ko: "펑! 고양이를 누르면 다시 시작합니다." },
  bestTime: { en: "Best: {seconds} s", ko: "최고: {seconds}초" },
} satisfies Catalog;

export const display = {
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
} satisfies Catalog;
