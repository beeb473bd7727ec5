export const SETUP_WORDS = {
  setupTitle: ["Hompy setup", "홈피 만들기"],
  steps: ["Steps", "단계"],
  stepOf: ["Step {n} of {count}", "{count}단계 중 {n}단계"],
  stepStart: ["Your resume", "이력서"],
  stepCheck: ["Check it", "내용 확인"],
  stepRepositories: ["Repositories", "저장소"],
  stepLook: ["Photo and look", "사진과 꾸미기"],
  stepPublic: ["What is public", "공개되는 내용"],
  stepBack: ["Back", "뒤로"],
  stepNext: ["Next", "다음"],
  finish: ["Finish", "마침"],
  finishing: ["Making your site…", "사이트를 만드는 중…"],
  notWritten: [
    "Nothing is written until you press Finish.",
    "마침을 누르기 전에는 아무것도 저장하지 않습니다.",
  ],
  setupOffline: [
    "Hompy has stopped, and nothing was written. Run `npm run setup` to start again.",
    "홈피가 멈췄고, 저장된 것은 없습니다. `npm run setup`으로 다시 시작하세요.",
  ],

  welcome: ["Welcome to your new home page", "새 미니홈피에 오신 것을 환영합니다"],
  welcomeAbout: [
    "Bring the resume that you have. It is read on this computer, and sent nowhere.",
    "가지고 있는 이력서를 가져오세요. 이 컴퓨터에서만 읽고, 어디에도 보내지 않습니다.",
  ],
  dropResume: ["Drop your resume here", "이력서를 여기에 놓으세요"],
  resumeFormats: [
    "A PDF or a Word file, a LinkedIn export, or a file from JSON Resume, Reactive Resume or RenderCV",
    "PDF, Word 파일, LinkedIn 내보내기, 또는 JSON Resume·Reactive Resume·RenderCV 파일",
  ],
  chooseResume: ["Choose a file…", "파일 선택…"],
  reading: ["Reading {file}…", "{file} 읽는 중…"],
  noResume: ["No resume yet?", "이력서가 없나요?"],
  startBlank: ["Start blank", "빈 이력서로 시작"],
  startAgain: [
    "Replace the resume that you have started, and your corrections?",
    "지금까지의 이력서와 고친 내용을 바꿀까요?",
  ],
  startedFrom: [
    "You have started from {file}. Press Next to go on with it.",
    "{file} 파일로 시작했습니다. 이어서 하려면 다음을 누르세요.",
  ],
  startedBlank: [
    "You have started a resume. Press Next to go on with it.",
    "이력서를 쓰기 시작했습니다. 이어서 하려면 다음을 누르세요.",
  ],

  checkAbout: [
    "This is what was read. Open an entry to correct it, or click its text in your PDF.",
    "읽은 내용입니다. 항목을 열거나 PDF의 글자를 눌러 고치세요.",
  ],
  checkAboutText: [
    "This is what was read. Open an entry to correct it.",
    "읽은 내용입니다. 항목을 열어 고치세요.",
  ],
  blankAbout: [
    "Only your name is needed now. The rest can wait for the editor.",
    "지금은 이름만 있으면 됩니다. 나머지는 편집기에서 써도 됩니다.",
  ],
  unplaced: [
    "{n} line was not placed. Copy in what you want.|{n} lines were not placed. Copy in what you want.",
    "자리를 찾지 못한 줄이 {n}개 있습니다. 필요한 것은 복사해 넣으세요.",
  ],
  ongoing: ["now", "현재"],
  leftOut: ["Left out", "빠진 내용"],
  sourceOf: ["Your file: {file}", "원본: {file}"],
  previewWaits: [
    "Your site shows here once it has your name.",
    "이름을 쓰면 여기에 사이트가 나타납니다.",
  ],

  repositoriesAbout: [
    "Each repository that you pick becomes a project page, with its README and pictures. You can skip this.",
    "고른 저장소마다 README와 그림이 담긴 프로젝트 페이지가 생깁니다. 건너뛰어도 됩니다.",
  ],
  gitHubName: ["GitHub name", "GitHub 사용자 이름"],
  findRepositories: ["Find repositories", "저장소 찾기"],
  asking: ["Asking GitHub…", "GitHub에 묻는 중…"],
  pickedOf: ["{n} of {count} picked", "{count}개 중 {n}개 선택"],
  noRepositories: [
    "{name} has no public repository but forks.",
    "{name} 님에게는 포크가 아닌 공개 저장소가 없습니다.",
  ],
  stars: ["{n} star|{n} stars", "별 {n}개"],

  noRoom: ["No room", "방 없음"],

  publicAbout: [
    "Once you publish, anyone can see the site and its PDF, as they are shown here. Nothing is online yet.",
    "게시하면 여기 보이는 사이트와 PDF를 누구나 볼 수 있습니다. 아직은 아무것도 올라가지 않았습니다.",
  ],
  publicContacts: ["How to reach you", "연락처"],
  phoneIsPublic: [
    "The phone number is on no page, but it is in the PDF. Clear a field to leave it out.",
    "전화번호는 페이지에는 없지만 PDF에는 들어갑니다. 빼려면 칸을 비우세요.",
  ],
  publicAlso: ["Also public", "함께 공개되는 것"],
  publicResume: ["Your resume, as you checked it", "확인한 이력서"],
  publicPhoto: ["Your photo, without its location", "사진 (위치 정보는 지웁니다)"],
  publicPages: [
    "A page for each of these, from Finish on: {names}",
    "마침을 누르면 생기는 프로젝트 페이지: {names}",
  ],
  publicNot: ["Not public", "공개되지 않는 것"],
  sourceStays: ["{file} itself, which is not copied", "{file} 원본 (복사하지 않습니다)"],
  publishSource: [
    "Publish {file} as the download, instead of the PDF that Hompy makes",
    "홈피가 만드는 PDF 대신 {file} 파일을 내려받게 공개",
  ],
  sourceHasPrivate: [
    "That file has the private details too.",
    "그 파일에는 개인 정보도 들어 있습니다.",
  ],
  finishAbout: [
    "Finish writes your site into `{folder}`.",
    "마침을 누르면 `{folder}`에 사이트를 만듭니다.",
  ],
  fixFirst: ["Correct this first:", "먼저 고쳐 주세요:"],
  finished: ["Your site is made", "사이트를 만들었습니다"],
  finishedAbout: ["It is in `{folder}`.", "`{folder}`에 있습니다."],
  addLater: [
    "To add the rest later, run `hompy add` in that folder.",
    "나머지는 나중에 그 폴더에서 `hompy add`로 추가하세요.",
  ],
  openEditor: ["Open the editor", "편집기 열기"],
} as const;
