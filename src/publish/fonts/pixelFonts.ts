import { PIXEL_FONTS, PIXEL_SUBSETS, type PixelFont } from "../../model/fonts/pixelFonts";
import { addHashed, type FileMap } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { addSubset, splitLetters, subsetOf } from "./fontSubset";
import type { PixelText } from "./pixelText";

/** The scripts that Galmuri covers fully. Partial coverage would mix fonts within a heading. */
const NON_LATIN_LETTERS =
  /[\p{Script=Hangul}\p{Script=Cyrillic}\p{Script=Greek}\p{Script=Hiragana}\p{Script=Katakana}]/gu;

interface PixelFontOptions {
  base: string;
  /** Each rendered page's text in the pixel fonts. */
  rendered: PixelText[];
  /** Text that may appear only after hydration, such as the next song's title. */
  laterText: string;
  files: FileMap;
  readFont(name: string): Promise<Buffer>;
  tools: Tools;
}

function fontFaceRule({ family }: PixelFont, url: string, ranges: number[][]): string {
  const hex = ranges.map((ends) => `U+${ends.map((end) => end.toString(16)).join("-")}`);
  const display = url.startsWith("data:") ? "" : "font-display:swap;";
  return `@font-face{font-family:"${family}";${display}src:url(${url});unicode-range:${hex.join()}}`;
}

const dataUrlOf = (font: Uint8Array) =>
  `data:font/woff2;base64,${Buffer.from(font).toString("base64")}`;

async function addPixelFont(font: PixelFont, options: PixelFontOptions) {
  const { base, rendered, laterText, files, readFont, tools } = options;
  const linked = (name: string, bytes: Uint8Array, ranges: number[][]) =>
    fontFaceRule(font, base + addHashed(files, `${font.file}-${name}`, "woff2", bytes), ranges);
  const ascii = await readFont(`${font.file}-ascii.woff2`);
  const latin = linked("latin", await readFont(`${font.file}-latin.woff2`), PIXEL_SUBSETS.latin);

  const shown = rendered.map((page) => page.get(font)).join("");
  const [early, late] = splitLetters(NON_LATIN_LETTERS, shown, laterText);
  const readWhole = () => readFont(`${font.file}.ttf`);
  const name = `${font.file}-site`;
  const rangeOf = (letters: string) => [
    [letters.charCodeAt(0), letters.charCodeAt(letters.length - 1)],
  ];
  let subset = "";
  if (late) {
    const url = await addSubset(name, late, readWhole, files, tools);
    subset += fontFaceRule(font, base + url, rangeOf(late));
  }
  // A browser tries this later rule first, so a heading is drawn once, and needs no request.
  if (early)
    subset += fontFaceRule(
      font,
      dataUrlOf(await subsetOf(name, early, readWhole, tools)),
      rangeOf(early),
    );
  const inline = dataUrlOf(ascii);
  return {
    font,
    subset,
    inline: fontFaceRule(font, inline, PIXEL_SUBSETS.ascii) + latin,
    linked: linked("ascii", ascii, PIXEL_SUBSETS.ascii) + latin,
  };
}

/**
 * Adds the pixel font files, and returns their `@font-face` rules: `subsets` for the site's
 * non-Latin letters, and `latinFor` for one page. ASCII is inlined if the page uses the font, or if
 * its text is unknown. The other subsets load on demand, through `unicode-range`.
 */
export async function addPixelFonts(options: PixelFontOptions) {
  const fonts = await Promise.all(PIXEL_FONTS.map((font) => addPixelFont(font, options)));
  return {
    subsets: fonts.map(({ subset }) => subset).join(""),
    latinFor: (text: PixelText | undefined) =>
      fonts.map(({ font, inline, linked }) => (!text || text.get(font) ? inline : linked)).join(""),
  };
}
