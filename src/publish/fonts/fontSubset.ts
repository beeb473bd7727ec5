import { addHashed, type FileMap } from "../output/mediaFiles";
import type { Tools } from "../tools";

/** A font with only these letters. */
export function subsetOf(
  name: string,
  letters: string,
  readWhole: () => Promise<Uint8Array>,
  { cached, fontFormat }: Tools,
): Promise<Buffer> {
  return cached(`${name} ${letters}`, async () => {
    const { default: subsetFont } = await import("subset-font");
    return subsetFont(Buffer.from(await readWhole()), letters, { targetFormat: fontFormat });
  });
}

/** Adds a font subset with only these letters to `files`, and returns its URL path. */
export async function addSubset(
  name: string,
  letters: string,
  readWhole: () => Promise<Uint8Array>,
  files: FileMap,
  tools: Tools,
): Promise<string> {
  return addHashed(files, name, tools.fontFormat, await subsetOf(name, letters, readWhole, tools));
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
