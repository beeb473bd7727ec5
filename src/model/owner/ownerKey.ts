const MIN_LENGTH = 32;
const MAX_LENGTH = 512;
const MIN_UNPREDICTABLE = 20;
const RUNS = "abcdefghijklmnopqrstuvwxyz 01234567890 qwertyuiop asdfghjkl zxcvbnm password";

/** A character is predictable if it ends a trigram found in `RUNS` or earlier in the key. */
function countUnpredictable(key: string): number {
  const text = key.toLowerCase();
  const runs = `${RUNS} ${[...RUNS].reverse().join("")} `;
  const isNew = (_: string, at: number) =>
    at < 2 || !(runs + text.slice(0, at)).includes(text.slice(at - 2, at + 1));
  return [...text].filter(isNew).length;
}

/** Whether the key is printable ASCII, as an HTTP header needs. */
export const isHeaderSafe = (key: string) => /^[ -~]+$/.test(key);

/** Why a key is rejected, if it is. The message never includes the key. */
export function keyProblem(key: string): string | undefined {
  const refused = (why: string) => `HOMPY_OWNER_KEY ${why}. \`hompy key\` makes a strong one.`;
  if (!isHeaderSafe(key)) return refused("has a character that is not printable ASCII");
  if (key.length > MAX_LENGTH) return refused(`has more than ${MAX_LENGTH} characters`);
  if (key.length < MIN_LENGTH) return refused(`is weak: it has under ${MIN_LENGTH} characters`);
  if (countUnpredictable(key) >= MIN_UNPREDICTABLE) return undefined;
  return refused("is weak: too much of it repeats, or runs in order");
}
