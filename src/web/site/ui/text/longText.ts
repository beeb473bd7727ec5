const LONG = 32;

/** Marks display text that is too long for its usual size, so that CSS can set it smaller. */
export function longTextAttribute(text: string | undefined): { "data-long"?: true } {
  return text !== undefined && text.length > LONG ? { "data-long": true } : {};
}
