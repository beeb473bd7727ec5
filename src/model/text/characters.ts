/** V8 copies the whole text for every segment that it yields, so it gets a little at a time. */
const WINDOW = 64;
/** In UTF-16 units. The longest emoji has 15. */
const LONGEST_CHARACTER = 16;

let segmenter: Intl.Segmenter | undefined;

/**
 * Characters as people count them: a flag or a family emoji is one. Of a letter under a heap of
 * marks, every mark counts. Counting stops past `max`, so `max` bounds the work, not the text.
 */
export function countCharacters(text: string, max: number): number {
  segmenter ??= new Intl.Segmenter();
  let count = 0;
  for (let start = 0; start < text.length && count <= max; ) {
    const isMidPair = (text.codePointAt(start + WINDOW - 1) ?? 0) > 0xffff;
    const end = start + WINDOW + Number(isMidPair);
    const segments = [...segmenter.segment(text.slice(start, end))];
    // The last one may go on past the window.
    if (end < text.length && segments.length > 1) segments.pop();
    for (const { segment } of segments) {
      count += segment.length > LONGEST_CHARACTER ? segment.length : 1;
      start += segment.length;
    }
  }
  return Math.min(count, max + 1);
}
