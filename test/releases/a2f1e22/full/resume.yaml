basics:
  name: Robin Release
  label: Compiler Engineer
  image: me.png
  email: robin@example.com
  phone: 010-5550-1234
  summary: Writes **small** compilers.
work:
  - { name: Example Labs, position: Intern, startDate: 2024-06, highlights: [Halved the link time] }
  - { name: Campus Cafe, position: Barista, only: site }
references:
  - { name: Professor Han, reference: Ask me about the thesis., only: pdf }
projects:
  - { name: Tiny Lisp, language: C, description: A Lisp in a weekend., featured: true }
