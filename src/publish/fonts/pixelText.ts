import { Parser } from "htmlparser2";
import { PIXEL_FONTS, type PixelFont } from "../../model/fonts/pixelFonts";

export type PixelText = Map<PixelFont, string>;

/** The last class in the selector of each CSS rule that uses this font. */
function classesUsing({ variable }: PixelFont, css: string): Set<string | undefined> {
  const declaration = new RegExp(String.raw`font: ?var\(${variable}\)`);
  const rules = css.split("}").filter((rule) => declaration.test(rule));
  const selectors = rules.flatMap((rule) => rule.split("{").at(-2)?.split(",") ?? []);
  return new Set(selectors.map((selector) => selector.match(/(?<=\.)[\w-]+/g)?.at(-1)));
}

/** A page's text in each pixel font. A rule such as `.song th` counts all of `.song`. */
export function pixelTextOf(markup: string, css: string): PixelText {
  const fonts = PIXEL_FONTS.map((font) => ({
    font,
    names: classesUsing(font, css),
    depth: 0,
    text: "",
  }));
  const parser = new Parser({
    onopentag(_, attributes) {
      const names = attributes.class?.split(" ") ?? [];
      for (const one of fonts) {
        if (one.depth > 0 || names.some((name) => one.names.has(name))) one.depth++;
      }
    },
    ontext(text) {
      for (const one of fonts) if (one.depth > 0) one.text += text;
    },
    onclosetag() {
      for (const one of fonts) if (one.depth > 0) one.depth--;
    },
  });
  parser.end(markup);
  return new Map(fonts.map(({ font, text }) => [font, text]));
}
