// Which Hompy a site's package.json names, and that file with another in its place.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { z } from "zod";
import { decodeFile } from "../../content/folder/decodeText";
import { codeOf, messageOf, PlainError } from "../../model/build/problems";

const dependencies = z.object({ hompy: z.string().optional() }).optional();
const manifestSchema = z.object({
  version: z.string().optional(),
  dependencies,
  devDependencies: dependencies,
});

async function readManifest(path: string) {
  try {
    const text = decodeFile(await readFile(path));
    return { text, ...manifestSchema.parse(JSON.parse(text)) };
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    const cause =
      error instanceof z.ZodError
        ? "its dependencies are not a list of packages"
        : messageOf(error);
    throw new PlainError(`${path} cannot be read: ${cause}. Nothing was changed.`);
  }
}

/** `version` is the installed Hompy's, or else the one in the pin's file name or tag. */
export async function readPin(directory: string) {
  const manifest = await readManifest(join(directory, "package.json"));
  const installed = await readManifest(join(directory, "node_modules/hompy/package.json"));
  const group = manifest?.devDependencies?.hompy ? "devDependencies" : "dependencies";
  const pin = manifest?.[group]?.hompy;
  return {
    pin,
    version: installed?.version ?? /(?:hompy-|#v?)(\d+\.\d+\.\d+)/.exec(pin ?? "")?.[1],
    /** The rest of the file stays as it is written. Undefined if there is no package.json. */
    withPin(next: string): string | undefined {
      const formattingOptions = pin ? undefined : { insertSpaces: true, tabSize: 2 };
      const edits = (text: string) => modify(text, [group, "hompy"], next, { formattingOptions });
      return manifest && applyEdits(manifest.text, edits(manifest.text));
    },
  };
}
