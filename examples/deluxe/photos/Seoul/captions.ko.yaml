title: 서울
han-river-at-dusk.png:
  caption: 해 질 녘 한강
  alt: 전철이 다리를 건너는 동안 강가에 자전거를 세우고 앉은 두 친구
night-market.png:
  caption: 수업 끝나고 호떡
  alt: 색색의 등불 아래 늘어선 포장마차
rooftop-cat.png:
  caption: 집주인
  alt: 빨랫줄 아래 옥상 담장에 앉은 치즈색 고양이
first-snow.png:
  caption: 첫눈
  alt: 불 켜진 한옥 앞에 선 로빈과 눈사람
