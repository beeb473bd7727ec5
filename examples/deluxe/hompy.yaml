# yaml-language-server: $schema=../../dist/hompy.schema.json
# Every optional feature that needs no outside service. `npm run deluxe` serves it.

desktop: true
insights: true
writeUps: projects
diary: posts
album: photos
pages: pages
publicFiles: public
friends:
  - name: { en: Mina, ko: 미나 }
    url: https://mina.example.com
    note: { en: Draws the sprites for our game jams, ko: 게임잼 때마다 도트를 찍어 주는 친구 }
    button: friends/mina.png
  - name: { en: Joon, ko: 준 }
    url: https://joon.example.com
    note: { en: Photographs planets from a rooftop, ko: 옥상에서 행성을 찍는 친구 }
    button: friends/joon.png
  - name: { en: Example Code Club, ko: 예시 코딩 클럽 }
    url: https://club.example.com
    note: { en: "Saturdays at ten, laptops provided", ko: "토요일 열 시, 노트북은 빌려 드려요" }
    button: friends/code-club.png
  - name: { en: Hana, ko: 하나 }
    url: https://hana.example.com
    note: { en: Finds the bugs in Pebble, ko: Pebble 버그를 찾아 주는 친구 }

guestbook: true
room:
  walls: stripes
  floor: parquet
  avatar: { hair: parted, hairColor: ginger, clothes: sweater, clothesColor: blue, glasses: round }
  speech:
    - en: Come in! Try the computer, or put a record on.
      ko: 어서 오세요! 컴퓨터도 켜 보고, 음악도 틀어 보세요.
    - en: Tap or click the floor, and I'll walk there.
      ko: 바닥을 누르면 그리로 걸어갈게요.
    - en: Switch the lamp off. I do like a good shadow.
      ko: 조명을 꺼 보세요. 저는 그림자를 좋아하거든요.
  # The editor's Room section writes these.
  pieces:
    - { piece: diploma, x: 0, y: 2, wall: left }
    - { piece: window, x: 0, y: 5, wall: left }
    - { piece: clock, x: 0, y: 14, wall: left }
    - { piece: whiteboard, x: 5, y: 0, wall: right }
    - { piece: frame, x: 11, y: 0, wall: right }
    - { piece: round-rug, x: 5, y: 5, wall: right }
    - { piece: bookshelf, x: 0, y: 0, wall: right }
    - { piece: desk, x: 4, y: 0, wall: right }
    - { piece: computer, x: 4, y: 0, wall: right }
    - { piece: duck, x: 9, y: 1, wall: right }
    - { piece: chair, x: 5, y: 3, wall: left, color: red }
    - { piece: cabinet, x: 11, y: 0, wall: right }
    - { piece: printer, x: 11, y: 0, wall: right }
    - { piece: arcade, x: 15, y: 0, wall: right }
    - { piece: floor-lamp, x: 1, y: 5, wall: left }
    - { piece: sofa, x: 0, y: 6, wall: left, color: blue }
    - { piece: cat, x: 1, y: 9, wall: right }
    - { piece: sideboard, x: 0, y: 13, wall: left }
    - { piece: stereo, x: 0, y: 13, wall: left }
    - { piece: round-table, x: 8, y: 8, wall: right, color: white }
    - { piece: notebook, x: 9, y: 9, wall: right }
    - { piece: cushion, x: 11, y: 5, wall: right }
    - { piece: mug, x: 9, y: 8, wall: right, color: red }
    - { piece: guitar, x: 1, y: 3, wall: right }

skin: mint
# One post has no Korean file, to show what falls back.
languages: [en, ko]
bootSeconds: 4
wallpaper: wallpaper.png
# The counter is on by default. Firestore and `url` need a place of your own: see docs/settings.md.

status: { en: OPEN TO WORK, ko: 구직 중 }
quote: { en: "Make it work, then make it kind", ko: "먼저 돌아가게, 그다음엔 친절하게" }
personal: { en: they/them, ko: 22학번 }
taglines:
  en: [Graphics and compilers, Class of 2026]
  ko: [그래픽스와 컴파일러, 2026년 졸업]

news:
  - badge: { en: Project, ko: 프로젝트 }
    text: { en: Lantern now does **soft shadows**, ko: Lantern에 **부드러운 그림자** 추가 }
    url: /portfolio/project/lantern
  - badge: { en: Talk, ko: 발표 }
    text: { en: Spoke on `wasm` at the student meetup, ko: 학생 모임에서 `wasm` 발표 }
    url: /slides/

progressBars:
  - { label: { en: Thesis, ko: 졸업 논문 }, percent: 100 }
  - { label: { en: Job hunt, ko: 취업 준비 }, percent: 60 }

# A song with no url is Hompy's own loop. Give either of these an address: see docs/music.md.
music:
  - { title: Dial-up Daydream, year: 2004, genre: { en: Chiptune, ko: 칩튠 } }
  - { title: Encore, year: 2004, genre: { en: Chiptune, ko: 칩튠 } }

pdf:
  paper: { en: Letter, ko: A4 }
  pages: 1
  sections: [summary, education, work, projects, Teaching, skills, languages]
pdfOnly: [phone]

words:
  logOnNote:
    en: No password here. The kettle is on.
    ko: 비밀번호는 없어요. 찻물 올려 두었습니다.
