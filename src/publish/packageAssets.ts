import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { CATALOGS, type WordGroup } from "../model/i18n/words";
import { CARD_BACKDROP_FILE } from "../model/pages/linkPreview";
import type { ChunkName } from "../web/site/render";
import { Typeface } from "./fonts/typeface";
import type { FileMap } from "./output/mediaFiles";

const chunkSchema = z.object({
  number: z.number(),
  scripts: z.array(z.string()),
  styles: z.array(z.string()),
  words: z.array(z.enum(Object.keys(CATALOGS) as WordGroup[])),
});

export interface FontAssets {
  /** For the PDF and the link preview. */
  typefaces: { regular: Typeface; bold: Typeface };
  readFont(name: string): Promise<Buffer>;
}

/** What the package's own build made. It is the same for every site. */
export interface PackageAssets extends FontAssets {
  /** A chunk's script, then the scripts that it imports, and all their stylesheets and UI strings. */
  chunk(name: ChunkName | "client"): z.infer<typeof chunkSchema>;
  /** A script or a picture, by its published path. */
  file(path: string): Uint8Array;
  /** The entry script is compressed ahead of time, since that takes over a second. */
  brotliOf(path: string): Uint8Array | undefined;
  cardBackdrop: Uint8Array;
  /** A file of a script that is built apart from the app. */
  readStandalone(name: "owner" | "insights" | "worker", file: string): Promise<string>;
}

function found<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`The package was built without ${name}.`);
  return value;
}

export async function loadFontAssets(dist: string): Promise<FontAssets> {
  const readFont = (name: string) => readFile(join(dist, "fonts", name));
  const typefaces = {
    regular: new Typeface(await readFont("Pretendard-Regular.otf")),
    bold: new Typeface(await readFont("Pretendard-Bold.otf")),
  };
  return { typefaces, readFont };
}

export async function loadPackageAssets(dist: string): Promise<PackageAssets> {
  const read = (...path: string[]) => readFile(join(dist, ...path));
  const chunks = z
    .record(z.string(), chunkSchema)
    .parse(JSON.parse(String(await read("client", "chunks.json"))));

  const files: FileMap = new Map();
  for (const folder of ["static/js", "static/media"]) {
    const names = await readdir(join(dist, "client", folder));
    const add = async (name: string) =>
      files.set(`${folder}/${name}`, await read("client", folder, name));
    await Promise.all(names.map(add));
  }

  return {
    chunk: (name) => found(chunks[name], `the chunk ${name}`),
    file: (path) => found(files.get(path), path),
    brotliOf: (path) => files.get(`${path}.br`),
    cardBackdrop: await read(CARD_BACKDROP_FILE),
    ...(await loadFontAssets(dist)),
    readStandalone: async (name, file) => String(await read(name, file)).trim(),
  };
}
