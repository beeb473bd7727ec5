import { addHashed, type FileMap } from "../output/mediaFiles";
import type { Tools } from "../tools";

/** Adds a font subset with only these letters to `files`, and returns its URL path. */
export async function addSubset(
  name: string,
  letters: string,
  readWhole: () => Promise<Uint8Array>,
  files: FileMap,
  { cached, fontFormat }: Tools,
): Promise<string> {
  const subset = await cached(`${name} ${letters}`, async () => {
    const { default: subsetFont } = await import("subset-font");
    return subsetFont(Buffer.from(await readWhole()), letters, { targetFormat: fontFormat });
  });
  return addHashed(files, name, fontFormat, subset);
}
