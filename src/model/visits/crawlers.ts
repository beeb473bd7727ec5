/** Only self-declared crawlers: headless browsers and plain clients count. Cubot makes phones. */
export function isCrawler(userAgent: string): boolean {
  return /(?<!cu)bot\b|crawler|spider|slurp|externalhit|inspectiontool/i.test(userAgent);
}
