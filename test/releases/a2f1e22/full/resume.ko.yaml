basics:
  label: 컴파일러 엔지니어
