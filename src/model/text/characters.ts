/** V8 copies the whole input for every segment that it yields, so segment in small windows. */
const WINDOW = 64;
/** In UTF-16 units. The longest emoji has 15. */
const LONGEST_CHARACTER = 16;

let segmenter: Intl.Segmenter | undefined;

/**
 * Counts graphemes, so a flag or a family emoji is one. An overlong stack of combining marks counts
 * by its length. Counting stops past `max`, so the work is bounded whatever the text's size.
 */
export function countCharacters(text: string, max: number): number {
  segmenter ??= new Intl.Segmenter();
  let count = 0;
  for (let start = 0; start < text.length && count <= max; ) {
    const isMidPair = (text.codePointAt(start + WINDOW - 1) ?? 0) > 0xffff;
    const end = start + WINDOW + Number(isMidPair);
    const segments = [...segmenter.segment(text.slice(start, end))];
    // The last grapheme may continue past the window.
    if (end < text.length && segments.length > 1) segments.pop();
    for (const { segment } of segments) {
      count += segment.length > LONGEST_CHARACTER ? segment.length : 1;
      start += segment.length;
    }
  }
  return Math.min(count, max + 1);
}
