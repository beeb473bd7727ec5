# The Korean of resume.yaml. It holds only what differs: dates, addresses and keywords come from there.
basics:
  name: 로빈
  label: 그래픽스 프로그래머
  location: { city: 서울 }
  summary: |
    컴퓨터공학과를 막 졸업했고, **그래픽스나 컴파일러** 분야에서 첫 직장을 찾고 있습니다.

    그림을 그리는 프로그램과, 실수를 설명해 주는 도구를 좋아합니다.

work:
  - name: 예시 게임즈
    position: 엔진 인턴
    highlights:
      - 파티클 시스템을 컴퓨트 셰이더로 옮겼습니다
      - 렌더링 회귀를 잡아내는 `frame-diff` 도구를 만들었습니다
      - 셰이더 컴파일러의 빌드 시간을 절반으로 줄였습니다

education:
  - institution: 예시대학교
    studyType: 학사
    area: 컴퓨터공학
    courses: [컴퓨터 그래픽스, 컴파일러, 운영체제]

volunteer:
  - { organization: 예시 코딩 클럽, position: 멘토 }

awards:
  - title: 교내 게임잼 1위
  - title: 최우수 졸업 논문

certificates:
  - { name: 리눅스 기초, issuer: 예시 교육원 }

publications:
  - { name: 적은 비용으로 그리는 부드러운 그림자, publisher: 예시 학생 학술지 }

skills:
  - name: 프로그래밍
  - name: 도구

languages:
  - { language: 한국어, fluency: 모국어 }
  - { language: 영어, fluency: 유창함 }

interests: [픽셀 아트, 기타 연주]

references:
  - { name: 추천인, reference: 요청하시면 알려 드립니다. }

customSections:
  - title: 강의 보조
    entries:
      - { name: 컴퓨터 그래픽스, subtitle: 조교 }
      - { name: 컴파일러, subtitle: 채점 조교 }

projects:
  - name: Lantern
    type: 그래픽스
    description: 브라우저에서 돌아가는, *부드러운 그림자*를 그리는 패스 트레이서.
  - name: Tilewright
    type: 그래픽스
    description: 해안과 길이 알아서 이어지는 아이소메트릭 타일 맵 편집기.
  - name: Pebble
    type: 컴파일러
    description: WebAssembly로 컴파일되고, 오류마다 고칠 방법을 알려 주는 작은 언어.
  - name: frame-diff
    type: 도구
    description: 렌더링 결과 두 장을 비교해서 다른 곳을 보여 줍니다.
