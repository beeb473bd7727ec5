const FIRST_LETTER_IS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** For a whole row, whose parts have their own `dir` and so are hidden from `dir="auto"`. */
export function directionOf(...texts: (string | undefined)[]): "rtl" | undefined {
  return texts.some((text) => FIRST_LETTER_IS_RIGHT_TO_LEFT.test(text ?? "")) ? "rtl" : undefined;
}
