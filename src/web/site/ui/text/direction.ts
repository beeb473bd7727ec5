const FIRST_LETTER_IS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** The `dir` of a row. `dir="auto"` would not work: it skips children that have their own `dir`. */
export function directionOf(...texts: (string | undefined)[]): "rtl" | undefined {
  return texts.some((text) => FIRST_LETTER_IS_RIGHT_TO_LEFT.test(text ?? "")) ? "rtl" : undefined;
}
