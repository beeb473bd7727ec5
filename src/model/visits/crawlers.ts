/** Matches only self-declared crawlers, not headless browsers or curl. Cubot is a phone brand. */
export function isCrawler(userAgent: string): boolean {
  return /(?<!cu)bot\b|crawler|spider|slurp|externalhit|inspectiontool/i.test(userAgent);
}
