title: { en: Renders, ko: 렌더링 }
glass-marbles.jpg: { en: Marbles on my homework, ko: 숙제 위의 구슬 }
paper-moon.jpg: { en: Paper moon, ko: 종이 달 }
pastel-stairs.jpg: { en: Stairs to nowhere, ko: 어디로도 가지 않는 계단 }
