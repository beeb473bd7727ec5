import { addHashed, type FileMap } from "../output/mediaFiles";
import { TASKS } from "../tasks";
import { stored, type Tools } from "../tools";

/** WOFF2 would save a few hundred bytes on so few letters, and its encoder takes 0.2 s to start. */
const FEW_LETTERS = 48;

/** A preview makes a subset for each new letter, and has no bytes to save. */
const formatFor = (letters: string, { isQuick }: Tools) =>
  isQuick ? "sfnt" : letters.length <= FEW_LETTERS ? "woff" : "woff2";

/** A font with only these letters. */
export function subsetOf(
  name: string,
  letters: string,
  readWhole: () => Promise<Uint8Array>,
  tools: Tools,
): Promise<Uint8Array> {
  const targetFormat = formatFor(letters, tools);
  return stored(tools, [name, letters, targetFormat], async () =>
    (tools.aside ?? TASKS).subsetFont(await readWhole(), letters, targetFormat),
  );
}

/** Adds a font subset with only these letters to `files`, and returns its URL path. */
export async function addSubset(
  name: string,
  letters: string,
  readWhole: () => Promise<Uint8Array>,
  files: FileMap,
  tools: Tools,
): Promise<string> {
  const subset = await subsetOf(name, letters, readWhole, tools);
  return addHashed(files, name, formatFor(letters, tools).replace("sfnt", "ttf"), subset);
}

/** The distinct letters of `first` that match, and those that only `rest` has. Both are sorted. */
export function splitLetters(pattern: RegExp, first: string, rest: string): [string, string] {
  const [early, late] = [new Set(first.match(pattern)), new Set(rest.match(pattern))];
  return [
    [...early].sort().join(""),
    [...late]
      .filter((one) => !early.has(one))
      .sort()
      .join(""),
  ];
}
