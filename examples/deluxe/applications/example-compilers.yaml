# npm run hompy -- resume compilers.docx examples/deluxe --for example-compilers
company: 예시 컴파일러 연구소
language: ko
focus: [compilers]
label: 컴파일러 엔지니어
summary: 오류를 친절하게 설명하는 컴파일러를 만들고 싶은 컴퓨터공학 전공자입니다.
projects: [Pebble, Lantern]
