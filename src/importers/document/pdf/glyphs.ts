// Repairs text that a PDF's fonts do not map back to the characters that were typed.
import { type Span, textOfSpans, UNREADABLE } from "../lines";
import type { Run } from "./readPages";

const ICON_FONT = /awesome|icons?\b|icomoon|marvosym|dingbat|wingding|webding|^symbol|^FA\d|pzd/i;
const ICON = /^(?:[\p{Co}\p{Cc}\p{Extended_Pictographic}\ufffd\s]|\ufe0f)+$/u;
const BULLET_FONT = /dingbat|wingding|symbol|pzd/i;
/** TeX's older fonts draw an accent as a character of its own, before its letter. */
const ACCENTS: Record<string, string> = {
  ...{ "´": "\u0301", "¨": "\u0308", "˜": "\u0303", ˆ: "\u0302" },
  ...{ "˘": "\u0306", ˇ: "\u030c", "˙": "\u0307", "¸": "\u0327" },
};

/** Lato, which two common templates use, maps two of its ligatures to other letters. */
const LATO_LIGATURES: Record<string, string> = { ধ: "ti", ħ: "tt" };
/** Under XeTeX, Carlito's digits read as these letters. A page that means them has digits too. */
const CARLITO_DIGIT = /[\u0173-\u017c]/g;

/** Wide letter spacing reads as "S K I L L S". Only capitals and digits tell where a word starts. */
function withoutLetterSpacing(text: string): string {
  const pieces = text.trim().split(" ");
  const letters = pieces.filter((piece) => /^[\p{Script=Latin}\d]$/u.test(piece));
  if (letters.length < 4 || letters.length < pieces.length * 0.7 || /\S{4}/.test(text)) return text;
  return pieces
    .join("")
    .replace(/(?<=\p{Ll}[.,]?)(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{Lu})/gu, " ")
    .replace(/[–&|]|(?<=\d)-/g, " $& ");
}

function cleaned({ text, font }: Run, hasDigits: boolean): string {
  const plain = text
    .replace(CARLITO_DIGIT, (one) =>
      font.startsWith("Carlito") && !hasDigits ? `${one.charCodeAt(0) - 0x173}` : one,
    )
    .replace(/[ধħ]/g, (one) => (font.startsWith("Lato") && LATO_LIGATURES[one]) || one)
    // Calibri does the same to "ti".
    .replace(/(?<=\p{L})Ɵ|Ɵ(?=[a-z])/gu, "ti")
    .replace(/[\p{Cc}\u00a0\u200b\ufeff]/gu, " ")
    .replace(/[\u00ad‐‑]/g, "-")
    .replace(/\p{Co}/gu, UNREADABLE);
  return withoutLetterSpacing(plain);
}

/** An icon loses its text and its font. What is left may be a bullet, or all that shows of a link. */
export function withoutIcons(runs: Run[]): Run[] {
  const textFonts = new Set(
    runs.flatMap(({ text, font }) => (/\p{L}{2}|[가-힣\d]/u.test(text) ? font : [])),
  );
  const hasDigits = runs.some(({ text }) => /\d/.test(text));
  return runs.map((run) => {
    const { text, font, link, width, size } = run;
    const isOdd =
      ICON.test(text) && (!textFonts.has(font) || /\p{Extended_Pictographic}/u.test(text));
    const isIcon = ICON_FONT.test(font) ? !/^[•–−|]$/.test(text) : isOdd;
    if (!isIcon || /^[\s©®™]*$/.test(text)) return { ...run, text: cleaned(run, hasDigits) };
    const isBullet = !link && (BULLET_FONT.test(font) || width < size * 0.7);
    return { ...run, font: "", text: isBullet ? "•" : "" };
  });
}

function withAccents(text: string): string {
  const onLetter = (_: string, accent: string, letter: string) =>
    letter.replace("ı", "i") + ACCENTS[accent];
  return text
    .replace(/([CS])¸ ?/g, "$1\u0327")
    .replace(/(?:(?<=\p{Lu}) )?([´¨˜ˆ˘¸ˇ˙]) ?(\p{L})/gu, onLetter)
    .normalize("NFC");
}

/** Joins the spans of one style, and repairs what only shows across them. */
export function repaired(given: Span[]): Span[] {
  const spans: Span[] = [];
  for (const span of given) {
    const last = spans.at(-1);
    const isSame = last?.font === span.font && last.size === span.size && last.link === span.link;
    if (last && isSame) last.text += span.text;
    else spans.push({ ...span });
  }
  // Some fonts' small capitals read as capitals, but for the i.
  const whole = textOfSpans(spans);
  const isSmallCaps = !/[^\P{Ll}i]/u.test(whole) && /\p{Lu}{3}/u.test(whole);
  return spans.map(({ text, ...style }) => ({
    ...style,
    text: withAccents(isSmallCaps ? text.replace(/i(?!OS)/g, "I") : text),
  }));
}
