title: { en: Game jam, ko: 게임잼 }
title-screen.png: { en: Little Keeper's title screen, ko: 꼬마 등대지기의 시작 화면 }
level-one.png: { en: "Level one, with the crab", ko: 게가 나오는 첫 번째 판 }
