import { readFile, stat } from "node:fs/promises";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import sharp from "sharp";
import { PlainError } from "../../model/build/problems";
import { withoutHeic } from "./heic";

const SIDE = 240;

const cache = new LRUCache<string, Uint8Array>({ max: 2000 });
/** An album asks for many at once, and the preview's build must not wait for them. */
const serially = pLimit(1);

function refuse(): never {
  throw new PlainError("This picture is missing, or cannot be read.");
}

/** A small copy for the editor. It is never the file itself, which might be an SVG with a script. */
export async function thumbnailOfBytes(bytes: Uint8Array | undefined): Promise<Uint8Array> {
  const shrink = async () =>
    sharp(await withoutHeic(bytes ?? refuse()))
      .autoOrient()
      .resize(SIDE, SIDE, { fit: "inside", withoutEnlargement: true })
      .webp({ effort: 0 })
      .toBuffer();
  return shrink().catch(refuse);
}

export async function thumbnailOf(path: string): Promise<Uint8Array> {
  const { mtimeMs, size } = await stat(path).catch(refuse);
  const key = [path, mtimeMs, size].join(" ");
  const bytes =
    cache.get(key) ?? (await serially(() => readFile(path).then(thumbnailOfBytes, refuse)));
  cache.set(key, bytes);
  return bytes;
}
