basics:
  name: Robin Release
  label: Compiler engineer
  image: me.png
  email: robin@example.com
  phone: 010-5550-1234
  url: https://robin.example.com
  summary: I write **small** compilers. 안녕하세요.
  location: { city: Busan, countryCode: KR }
  profiles:
    - { network: GitHub, url: "https://github.example.com/robin" }
work:
  - { name: Harbour Lab, position: Intern, startDate: 2024-06, highlights: [Halved the build time] }
volunteer:
  - { organization: Code Club, position: Mentor }
education:
  - { institution: Seaside University, studyType: B.S., area: Computing, score: 3.60, courses: [Automata] }
awards:
  - { title: Thesis Prize, date: 2025 }
certificates:
  - { name: Linux Basics, issuer: Open Institute }
publications:
  - { name: On Parsers, publisher: Student Journal }
references:
  - { name: Professor Han, reference: Thorough and kind. }
skills:
  - { name: Tools, keywords: [LLVM, Rust] }
languages:
  - { language: Korean, fluency: Native }
interests:
  - { name: Climbing }
projects:
  - { name: Tiny Lisp, type: Languages, language: C, description: A Lisp in a weekend., url: "https://github.example.com/robin/lisp" }
