# npm run hompy -- resume studio.pdf examples/deluxe --for example-studio
company: Example Studio
focus: [graphics]
label: Rendering Engineer
summary: >-
  Computer science graduate who writes real-time and offline renderers in Rust and C++, and the
  tools that show when a frame has gone wrong.
projects: [Lantern, Tilewright]
pdf:
  style: serif
  sections: [summary, work, projects, education, publications, Teaching, awards, skills, languages]
letter: |
  Dear Example Studio team,

  I am applying for the rendering engineer opening. At Example Games I moved the particle system to compute shaders, and wrote the tool that now catches its rendering regressions.

  My thesis was on soft shadows on a small budget. You can [try the result](https://robin.example.com/lantern) in your browser.

  Sincerely,
  Robin Example
