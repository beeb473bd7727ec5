import { z } from "zod";
import { type SiteSkin, SKIN_NAMES } from "../../model/site/skins";
import { deriveSkin } from "../skin/deriveSkin";
import { COLOR_NAMES, readColor } from "../skin/readColor";
import { expected, typoHint } from "./parts";

const NAMES = SKIN_NAMES.map((name) => `"${name}"`).join(", ");
const WANTED = `${NAMES} or a colour such as "#aa3366"`;

const EXAMPLES = new Map([
  ["rgb", "rgb(170 51 102)"],
  ["hsl", "hsl(334 54% 43%)"],
  ["oklch", "oklch(0.51 0.16 358)"],
]);

function hintFor(written: string): string | undefined {
  const [, notation] = /^(rgb|hsl|oklch)a?\b/.exec(written.toLowerCase()) ?? [];
  if (notation) return `Write it like ${EXAMPLES.get(notation)}.`;
  const typo = typoHint(written, SKIN_NAMES) ?? typoHint(written, COLOR_NAMES);
  if (typo) return typo;
  const isCode = /^#|^(?=.*\d)\w+$/.test(written);
  return isCode ? "A hex code has 3 or 6 digits, each from 0 to 9 or a to f." : undefined;
}

function toSkin(written: string, context: z.RefinementCtx): SiteSkin {
  const name = SKIN_NAMES.find((one) => one === written);
  if (name) return name;
  const color = readColor(written);
  if (color?.alpha === 1) return deriveSkin(color.hex);
  if (color) {
    const fix = color.alpha > 0 ? `Without its transparency, this is "${color.hex}".` : undefined;
    context.addIssue(expected("a colour that is not transparent", written, fix));
  } else context.addIssue(expected(WANTED, written, hintFor(written)));
  return z.NEVER;
}

export const skinSchema = z
  .string({ error: ({ input }) => expected(WANTED, input) })
  .meta({
    // `conform` reads only the first variant. Editors use all three.
    anyOf: [
      { type: "string", enum: SKIN_NAMES },
      { type: "string", enum: COLOR_NAMES },
      { type: "string", pattern: "^(#?([0-9A-Fa-f]{3,4}){1,2}|[A-Za-z]+\\(.+\\))$" },
    ],
  })
  .transform(toSkin)
  .prefault("sky");
