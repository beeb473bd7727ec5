import { PIXEL_FACES, PIXEL_SUBSETS, type PixelFace } from "../../model/fonts/pixelFaces";
import { addHashed, type FileMap } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { addSubset } from "./fontSubset";
import type { PixelText } from "./pixelText";

/** The scripts that Galmuri has whole. A script that it has in part would make patchy headings. */
const OTHER_LETTERS =
  /[\p{Script=Hangul}\p{Script=Cyrillic}\p{Script=Greek}\p{Script=Hiragana}\p{Script=Katakana}]/gu;

interface PixelFontOptions {
  base: string;
  /** What each page sets in the faces. */
  rendered: PixelText[];
  /** Text that only the browser may come to show, such as the next song's title. */
  laterText: string;
  files: FileMap;
  readFont(name: string): Promise<Buffer>;
  tools: Tools;
}

function fontFace({ family }: PixelFace, url: string, ranges: number[][]): string {
  const hex = ranges.map((ends) => `U+${ends.map((end) => end.toString(16)).join("-")}`);
  const display = url.startsWith("data:") ? "" : "font-display:swap;";
  return `@font-face{font-family:"${family}";${display}src:url(${url});unicode-range:${hex.join()}}`;
}

async function addFace(face: PixelFace, options: PixelFontOptions) {
  const { base, rendered, laterText, files, readFont, tools } = options;
  const linked = (name: string, font: Uint8Array, ranges: number[][]) =>
    fontFace(face, base + addHashed(files, `${face.file}-${name}`, "woff2", font), ranges);
  const ascii = await readFont(`${face.file}-ascii.woff2`);
  const latin = linked("latin", await readFont(`${face.file}-latin.woff2`), PIXEL_SUBSETS.latin);

  const text = laterText + rendered.map((page) => page.get(face)).join("");
  const letters = [...new Set(text.match(OTHER_LETTERS))].sort();
  let cut = "";
  if (letters.length > 0) {
    const readWhole = () => readFont(`${face.file}.ttf`);
    const url = await addSubset(`${face.file}-site`, letters.join(""), readWhole, files, tools);
    const ends = [letters[0], letters.at(-1)].map((end) => end?.codePointAt(0) ?? 0);
    cut = fontFace(face, base + url, [ends]);
  }
  const inline = `data:font/woff2;base64,${ascii.toString("base64")}`;
  return {
    face,
    cut,
    inline: fontFace(face, inline, PIXEL_SUBSETS.ascii) + latin,
    linked: linked("ascii", ascii, PIXEL_SUBSETS.ascii) + latin,
  };
}

/**
 * Adds the pixel faces' files, and returns their `@font-face` rules: those of the site's own cuts,
 * and a page's for Latin letters. ASCII is inline in a page that shows the face, or whose text is
 * not given. The rest is fetched when a letter needs it.
 */
export async function addPixelFonts(options: PixelFontOptions) {
  const faces = await Promise.all(PIXEL_FACES.map((face) => addFace(face, options)));
  return {
    cuts: faces.map(({ cut }) => cut).join(""),
    latinFor: (text: PixelText | undefined) =>
      faces.map(({ face, inline, linked }) => (!text || text.get(face) ? inline : linked)).join(""),
  };
}
