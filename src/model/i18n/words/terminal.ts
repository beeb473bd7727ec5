import type { Catalog } from "./catalog";

export const terminal = {
  commandLine: { en: "Command", ko: "명령" },
  terminalOutput: { en: "Output", ko: "출력" },
  terminalGreeting: {
    en: "Everything on this site is a file here. Try:",
    ko: "이 사이트의 모든 것이 파일로 들어 있습니다. 이렇게 해 보세요:",
  },
  completeKey: { en: "Complete", ko: "자동 완성" },
  previousCommand: { en: "Previous command", ko: "이전 명령" },
  helpPipes: {
    en: "Join commands with | or &&. Tab completes, Up recalls, and Ctrl+C stops.",
    ko: "명령은 | 또는 &&로 잇습니다. Tab은 자동 완성, 위쪽 화살표는 이전 명령, Ctrl+C는 중단입니다.",
  },
  helpPlayful: { en: "And for fun:", ko: "심심할 때는:" },
  runHelp: { en: "runs one of my programs", ko: "제가 만든 프로그램을 실행합니다" },
  lsHelp: { en: "lists a folder", ko: "폴더의 내용을 보여 줍니다" },
  cdHelp: { en: "enters a folder", ko: "폴더로 들어갑니다" },
  catHelp: { en: "prints a file", ko: "파일을 출력합니다" },
  treeHelp: { en: "shows all folders and files", ko: "모든 폴더와 파일을 보여 줍니다" },
  grepHelp: {
    en: "finds text; with no file, in everything",
    ko: "글자를 찾습니다. 파일이 없으면 전체에서 찾습니다",
  },
  openHelp: { en: "opens a file, a folder or an app", ko: "파일, 폴더, 앱을 엽니다" },
  whoamiHelp: { en: "says whose site this is", ko: "누구의 사이트인지 알려 줍니다" },
  clearHelp: { en: "empties the screen", ko: "화면을 지웁니다" },
  helpOthers: { en: "Also:", ko: "그 밖에:" },
  noSuchCommand: { en: "no such command. Try", ko: "없는 명령입니다. 도움말:" },
  noSuchPath: { en: "no such file or folder", ko: "그런 파일이나 폴더가 없습니다" },
  noSuchOption: { en: "no such option", ko: "없는 옵션입니다" },
  notAFolder: { en: "not a folder", ko: "폴더가 아닙니다" },
  isAFolder: { en: "is a folder", ko: "폴더입니다" },
  usage: { en: "usage:", ko: "사용법:" },
  openQuote: { en: "A quote is not closed.", ko: "따옴표가 닫히지 않았습니다." },
  missingCommand: { en: "A command is missing beside {sign}", ko: "{sign} 옆에 명령이 없습니다" },
  readOnly: { en: "These files can only be read.", ko: "이 파일들은 읽기만 할 수 있습니다." },
  unreachable: {
    en: "The file could not be loaded. Check the connection, or reload.",
    ko: "파일을 불러오지 못했습니다. 연결을 확인하거나 새로 고침하세요.",
  },
  noMatch: { en: "Nothing matches.", ko: "찾는 내용이 없습니다." },
  moreLines: {
    en: {
      one: "{count} line is not shown. Narrow the output with grep, head or tail.",
      other: "{count} lines are not shown. Narrow them with grep, head or tail.",
    },
    ko: "{count}줄이 더 있습니다. grep, head, tail로 줄여 보세요.",
  },
  treeSummary: {
    en: "Folders: {folders}. Files: {files}.",
    ko: "폴더 {folders}개, 파일 {files}개",
  },
  sudoRefused: {
    en: "guest is not in the sudoers file. One thing is allowed, though:",
    ko: "guest에게는 sudo 권한이 없습니다. 딱 하나만 됩니다:",
  },
  sudoHire: {
    en: "Permission granted. The next step is a message:",
    ko: "승인되었습니다. 다음 단계는 연락하기입니다:",
  },
  catGreeting: { en: "Have you met {name}?", ko: "{name}님을 만나 보셨나요?" },
  fortunes: {
    en: [
      "A build that passes at dawn needs no second look. It will get one anyway.",
      "You will soon read a resume to its very end.",
      "The bug is in the line that you were sure of.",
      "Someone on this site would make a fine colleague.",
      "Your next download will finish before the phone rings.",
    ],
    ko: [
      "새벽에 통과한 빌드는 다시 보게 됩니다.",
      "곧 이력서 한 장을 끝까지 읽게 됩니다.",
      "버그는 가장 확신했던 줄에 있습니다.",
      "이 사이트의 누군가는 좋은 동료가 됩니다.",
      "다음 다운로드는 전화가 오기 전에 끝납니다.",
    ],
  },
} satisfies Catalog;
