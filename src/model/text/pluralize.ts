// For messages to the owner, which are in English. UI strings use `i18n/plurals`.
export const formatCount = (count: number) => count.toLocaleString("en");

export function pluralize(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}
