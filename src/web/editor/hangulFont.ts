// Hangul comes from the system's font, or else from the bundled one. The family is first in each
// stack, since Chromium would keep the empty boxes that it drew while a later one was loading.
import { HANGUL_RANGE, INSTALLED_HANGUL } from "../../model/fonts/hangul";

const BUNDLED = { 400: "/hangul.otf", 700: "/hangul-bold.otf" };

for (const weight of [400, 700] as const) {
  const sources = [
    ...INSTALLED_HANGUL[weight].map((name) => `local(${name})`),
    `url(${BUNDLED[weight]})`,
  ];
  document.fonts.add(
    new FontFace("Hangul", sources.join(), { weight: `${weight}`, unicodeRange: HANGUL_RANGE }),
  );
}
