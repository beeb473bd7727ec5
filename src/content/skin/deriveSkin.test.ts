import { readFileSync } from "node:fs";
import { differenceEuclidean, formatHex, interpolate, oklch, wcagContrast } from "culori";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nonEmpty } from "../../../test/nonEmpty";
import { SKINS, type Skin } from "../../model/site/skins";
import { deriveSkin } from "./deriveSkin";
import { COLOR_NAMES } from "./readColor";

const WHITE = "#ffffff";
const globalCss = readFileSync("src/web/site/global.css", "utf8");
/** Text colours common to all skins: the page's, the calendar's weekend, guestbook notices. */
const FIXED_INKS = [
  ...["ink", "ink-soft", "orange", "count"].map(
    (name) => new RegExp(`--${name}: (#\\w+)`).exec(globalCss)[1],
  ),
  ...["#c01d1d", "#1d55c0", "#bd0d18", "#1f6e28"],
];
/** Backgrounds common to all skins: the cards, the status line and the mobile page's quote. */
const FIXED_PAPERS = [WHITE, "#f4f6f8", "#fffbe3"];

function textPairs({ page, accentWash, title, accent, tab, coverEdge }: Skin) {
  const on = (inks, papers) => inks.flatMap((ink) => papers.map((paper) => [ink, paper]));
  return [
    ...on([title, accent, coverEdge], [page, accentWash, ...FIXED_PAPERS]),
    ...on(FIXED_INKS, [page, accentWash]),
    // A tab's gloss is #fff2 at its lightest.
    ...on([WHITE], [tab, formatHex(interpolate([tab, WHITE])(2 / 15))]),
  ];
}

const channel = fc.oneof(fc.integer({ min: 0, max: 255 }), fc.constantFrom(0, 128, 240, 255));
const anyColor = fc
  .tuple(channel, channel, channel)
  .map((channels) => formatHex(`rgb(${channels.join(" ")})`));

function forAnyColor(check: (skin: Skin, color: string) => void) {
  const examples = COLOR_NAMES.map((name) => [formatHex(name)]);
  const property = fc.property(anyColor, (color) => check(deriveSkin(color), color));
  fc.assert(property, { seed: 2004, numRuns: 1000, examples });
}

test("any colour is the cover of a whole skin", () => {
  forAnyColor((skin, color) => {
    const { backdrop, ...colors } = skin;
    expect(skin.cover).toBe(color);
    expect(Object.keys(skin)).toEqual(Object.keys(SKINS.sky));
    expect(Object.values(colors).join("")).toMatch(/^(#[\da-f]{6})+$/);
  });
});

test("every text has a contrast of 4.5", () => {
  forAnyColor((skin) => {
    expect(textPairs(skin).filter(([ink, paper]) => wcagContrast(ink, paper) < 4.5)).toEqual([]);
  });
});

test("the cover stands out from the backdrop, and its stitch and the bullets show", () => {
  forAnyColor(({ cover, ground, stitch, trim }) => {
    expect(differenceEuclidean("oklab")(cover, ground)).toBeGreaterThan(0.06);
    expect(wcagContrast(stitch, cover)).toBeGreaterThan(1.6);
    expect(wcagContrast(trim, WHITE)).toBeGreaterThan(1.6);
  });
});

test.each(["#000000", "#808080", "#ffffff"])("%s gives a skin of greys", (grey) => {
  const { backdrop, ...colors } = deriveSkin(grey);
  for (const color of nonEmpty(Object.values(colors))) expect(color).toMatch(/^#(..)\1\1$/);
});

test.each(["#aa3366", "#008080", "#000080", "#39ff14", "#ffc0cb", "#e6e6fa"])(
  "the tabs and headings of %s have its hue, and are not grey",
  (color) => {
    const { tab, accent } = deriveSkin(color);
    for (const { h, c } of [oklch(tab), oklch(accent)]) {
      expect(Math.abs(h - oklch(color).h)).toBeLessThan(3);
      expect(c).toBeGreaterThan(0.07);
    }
  },
);
