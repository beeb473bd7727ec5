# A made-up person, with every section of JSON Resume filled, and one of their own.
basics:
  name: Robin Example
  label: Graphics Programmer
  image: me.png
  email: robin@example.com
  phone: +1 202 555 0142 # hompy.yaml keeps it to the PDF
  url: https://robin.example.com
  location: { city: Seoul, countryCode: KR }
  summary: |
    I have just finished a computer science degree, and I am looking for a first job in **graphics or compilers**.

    I like programs that draw things, and tools that explain their mistakes.
  profiles:
    - { network: GitHub, url: https://github.example.com/robin }
    - { network: LinkedIn, url: https://linkedin.example.com/in/robin }

work:
  - name: Example Games
    position: Engine Intern
    startDate: 2025-06
    endDate: 2025-09
    highlights:
      # The site shows everything. A file in applications/ chooses by the tags in `for`.
      - { text: Moved the particle system to compute shaders, for: [graphics] }
      - Wrote a `frame-diff` tool that catches rendering regressions
      - { text: Halved the shader compiler's build time, for: [compilers] }

education:
  - institution: Example University
    studyType: B.S.
    area: Computer Science
    startDate: 2022
    endDate: 2026
    courses: [Computer Graphics, Compilers, Operating Systems]

volunteer:
  - organization: Example Code Club
    position: Mentor
    startDate: 2023

awards:
  - { title: "First place, campus game jam", date: 2024 }
  - { title: Best undergraduate thesis, date: 2026 }

certificates:
  - { name: Linux Essentials, issuer: Example Institute, date: 2023 }

publications:
  - {
      name: Soft shadows on a small budget,
      publisher: Example Student Journal,
      releaseDate: 2026-02,
    }

skills:
  - { name: Programming, keywords: [Rust, C++, TypeScript, Python, WGSL] }
  - { name: Tools, keywords: [Vulkan, WebGPU, LLVM, RenderDoc, Git] }

languages:
  - { language: Korean, fluency: Native }
  - { language: English, fluency: Fluent }

interests:
  - { name: Pixel art }
  - { name: Guitar }

references:
  - { name: References, reference: Available on request. }

customSections:
  - title: Teaching
    entries:
      - { name: Computer Graphics, subtitle: Teaching Assistant, date: 2025, for: [graphics] }
      - { name: Compilers, subtitle: Grader, date: 2024, for: [compilers] }

# The first three have a write-up in projects/, with their pictures.
projects:
  - name: Lantern
    type: Graphics
    language: Rust
    keywords: [WebGPU, WebAssembly]
    featured: true
    description: A path tracer with *soft shadows* that runs in the browser.
    app: demos/lantern
    source: https://github.example.com/robin/lantern
  - name: Tilewright
    type: Graphics
    language: TypeScript
    keywords: [WebGPU]
    featured: true
    description: An editor for isometric tile maps, whose shores and roads join themselves.
    app: demos/tilewright
    source: https://github.example.com/robin/tilewright
  - name: Pebble
    type: Compilers
    language: C++
    keywords: [WebAssembly]
    featured: true
    description: A small language that compiles to WebAssembly, with errors that suggest a fix.
    source: https://github.example.com/robin/pebble
  # With no picture, it gets a tile.
  - name: frame-diff
    only: site
    type: Tools
    language: Python
    description: Compares two renders, and shows where they differ.
    source: https://github.example.com/robin/frame-diff
