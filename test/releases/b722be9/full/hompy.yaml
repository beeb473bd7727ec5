url: https://example.com/robin/
language: en
skin: honey
wallpaper: wallpaper.png
bootSeconds: 300
status: STILL HERE
quote: Old files open whole
genderSymbol: ♀
personal: she/her
taglines: [Class of 2026]
news:
  - { badge: Talk, text: Spoke about parsers }
accomplishments: [Wrote a linker]
progressBars:
  - { label: Thesis, percent: 70 }
music:
  - { title: First Song, year: 2004, genre: Chiptune, url: song.mp3 }
  - https://youtu.be/a1B2c3D4e5F
musicOrigins: ["https://*.cdn.example.com"]
mobileSections:
  [summary, { from: work, title: Jobs }, education, certificates, awards, volunteer, publications, references, skills, languages, interests]
counter: server
guestbook: true
room: { style: lab, avatar: cat, speech: Mind the cables }
pdf: { paper: Letter }
words:
  administrator: Keeper
  guestbook: Visitors
  months: I II III IV V VI VII VIII IX X XI XII
  guestbookAvatars: One, Two, Three, Four, Five, Six, Seven, Eight
