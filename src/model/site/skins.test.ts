import { expect, test } from "vitest";
import { SKINS } from "./skins";

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const part = Number.parseInt(pair, 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// axe passes over text that stands on a gradient, so the pairs are also checked here.
test.each(Object.entries(SKINS))("%s has a contrast of 4.5 wherever it sets text", (_, skin) => {
  for (const ink of [skin.tab, skin.title, skin.accent]) {
    for (const paper of ["#ffffff", skin.page, skin.accentWash]) {
      expect(
        (luminance(paper) + 0.05) / (luminance(ink) + 0.05),
        `${ink} on ${paper}`,
      ).toBeGreaterThan(4.5);
    }
  }
});
