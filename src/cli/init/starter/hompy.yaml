# yaml-language-server: $schema=node_modules/hompy/dist/hompy.schema.json
# What a resume has no place for. Every key is optional: remove the # before the ones you want.
# node_modules/hompy/docs/settings.md describes them all.

# sky, blossom, mint, honey or midnight. Or any colour, such as teal or "#aa3366" with its quotes.
# skin: sky

# en or ko
# language: en
# Or both, with a switch. Then add resume.ko.yaml, or write any text as { en: Hello, ko: 안녕 }.
# languages: [en, ko]

# A phone number in the resume goes into the PDF, which anyone can download, and on no page.
pdfOnly: [phone]
# The PDF can be fitted to a page. `only: site` on an entry of the resume keeps that out of it.
# pdf:
#   pages: 1
#   style: serif # or sans
#   paper: Letter # or A4
#   sections: [summary, education, work, projects, skills]

# Where the site will be. Link previews need it, and so does a site under a path.
# url: https://example.com/me/

# A page for each project, and a diary: folders of Markdown.
writeUps: projects
diary: posts
# For a vault in which only the notes with "publish: true" are public.
# unmarked: private
# A folder of pictures, and one that is published as it is (CNAME, slides).
# album: photos
# publicFiles: public
# Pages of your own in Markdown, such as Now or Uses, and a style sheet.
# pages: pages
# css: my.css
# friends:
#   - { name: A friend, url: https://example.com }

# A pixel-art room that is also a map of the site: study, bedroom or lab.
# Or furnish your own, under Room in the editor of `npm run dev`.
# room: study
# These two need `npm start` or Cloudflare. You approve each entry of the guestbook.
# guestbook: true
# Counts what was opened, and whether a link such as ?from=acme led to your resume.
# insights: true

# Old URLs of yours, and where each now leads.
# redirects: { /about: /portfolio/profile }

# For GitHub Pages: the public repository that gets the built files, and none of this folder.
# pagesRepository: you/you.github.io
# For Cloudflare: see node_modules/hompy/docs/cloudflare.md. Your data is kept under the name.
# cloudflare: { name: hompy, domain: example.com }

# The left page.
# status: OPEN TO WORK
# quote: A line that sounds like you
# personal: they/them

# "Updated news" on Main. Until you write your own, it is drawn from the resume.
# news:
#   - { badge: Project, text: Shipped something new }

# The bottom panel.
# progressBars:
#   - { label: Job hunt, percent: 80 }
# Until you name a song, the player has a stand-in loop. `music: off` removes the player.
# music:
#   title: The name of the song
#   url: song.mp3 # or its address at YouTube, SoundCloud and others

# On a static host, visits can be counted in Firestore: see node_modules/hompy/docs/counter.md.
# counter:
#   firestore: { projectId: my-project, apiKey: my-web-key }

# Real windows, and apps that open your work: true, or a list from
# explorer, terminal, player, mail, mines and display.
desktop: true
# wallpaper: wallpaper.jpg
bootSeconds: 3

# Any word of the interface can be your own.
# words:
#   administrator: Guest
