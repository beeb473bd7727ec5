url: https://example.com/robin/
languages: [en, ko]
skin: "#aa3366"
desktop: [explorer, terminal, mail]
wallpaper: wallpaper.png
bootSeconds: 2
counter: server
cloudflare: { domain: example.com }
pdf: { paper: Letter, sections: [summary, work, projects, references] }
pdfOnly: [phone]
words: { administrator: Keeper }
status: { en: STILL HERE, ko: 여전히 여기 }
quote: Old files open whole
genderSymbol: ♀
personal: she/her
news:
  - { badge: Talk, text: Spoke about parsers, url: /talk/ }
accomplishments: [Wrote a linker]
progressBars:
  - { label: Thesis, percent: 70 }
music: { title: First Song, year: 2004, genre: Chiptune }
musicOrigins: ["https://player.example.com"]
mediaOrigins: ["https://*.cdn.example.com"]
writeUps: work
diary: writing
lineBreaks: false
album: photos
friends:
  - { name: Mina, url: https://mina.example.com, note: Draws sprites, button: button.png }
publicFiles: public
room:
  walls: stripes
  floor: parquet
  avatar: { hair: parted, glasses: round }
  speech: [Mind the cables]
  pieces:
    - { piece: desk, x: 4, y: 0, wall: right }
    - { piece: computer, x: 4, y: 0, wall: right }
guestbook: true
insights: true
taglines: [Class of 2026]
mobileSections: [summary, { from: work, title: Jobs }]
