import { Parser } from "htmlparser2";
import { PIXEL_FACES, type PixelFace } from "../../model/fonts/pixelFaces";

export type PixelText = Map<PixelFace, string>;

/** For each rule that sets this face, the last class of its selector. */
function classesSetIn({ variable }: PixelFace, css: string): Set<string | undefined> {
  const rules = css.split("}").filter((rule) => rule.includes(`font:var(${variable})`));
  const selectors = rules.flatMap((rule) => rule.split("{").at(-2)?.split(",") ?? []);
  return new Set(selectors.map((selector) => selector.match(/(?<=\.)[\w-]+/g)?.at(-1)));
}

/** The text that a page sets in each pixel face. A rule such as `.song th` counts all of `.song`. */
export function pixelTextOf(markup: string, css: string): PixelText {
  const faces = PIXEL_FACES.map((face) => ({
    face,
    names: classesSetIn(face, css),
    depth: 0,
    text: "",
  }));
  const parser = new Parser({
    onopentag(_, attributes) {
      const names = attributes.class?.split(" ") ?? [];
      for (const one of faces) {
        if (one.depth > 0 || names.some((name) => one.names.has(name))) one.depth++;
      }
    },
    ontext(text) {
      for (const one of faces) if (one.depth > 0) one.text += text;
    },
    onclosetag() {
      for (const one of faces) if (one.depth > 0) one.depth--;
    },
  });
  parser.end(markup);
  return new Map(faces.map(({ face, text }) => [face, text]));
}
