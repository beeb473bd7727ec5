import type { BuildCache } from "../../model/build/buildCache";
import { extensionOf, type SiteContent } from "../../model/build/files";
import { messageOf, type Report } from "../../model/build/problems";
import type { Song } from "../../model/music/music";
import type { Site } from "../../model/site/site";
import { addHashed, bytesAt, type FileMap, shortHash } from "../output/mediaFiles";
import { matteOf, scaledDown } from "./portrait";

const LONGER_SIDE = { photo: 480, wallpaper: 2560 };

export function pictureProblem(name: string, error: unknown): string {
  const cause = messageOf(error).split("\n")[0];
  return `"${name}" cannot be read as a picture (${cause}). Use a JPEG, PNG, HEIC, WebP, AVIF, GIF or SVG file.`;
}

/** Adds the owner's photo, wallpaper and songs to `files`. Returns the site with their URLs. */
export async function addOwnerMedia(
  { site, files: named }: SiteContent,
  files: FileMap,
  cached: BuildCache,
  report: Report,
): Promise<Site> {
  async function addPicture(kind: keyof typeof LONGER_SIDE): Promise<string | undefined> {
    const file = named[kind];
    if (!file) return undefined;
    try {
      const webp = await cached(`${kind} ${shortHash(file.bytes)}`, async () =>
        (await scaledDown(file.bytes, LONGER_SIDE[kind])).webp({ quality: 78 }).toBuffer(),
      );
      return addHashed(files, kind, "webp", webp);
    } catch (error) {
      report({ severity: "error", ...file.namedAt, message: pictureProblem(file.name, error) });
      return undefined;
    }
  }
  const [photo = site.owner.photo, wallpaper = site.wallpaper] = await Promise.all([
    addPicture("photo"),
    addPicture("wallpaper"),
  ]);
  const withUrl = (song: Song, index: number): Song => {
    const file = named.songs[index];
    return file
      ? { ...song, url: addHashed(files, "song", extensionOf(file.name), file.bytes) }
      : song;
  };
  const encoded = bytesAt(files, photo);
  const photoMatte = encoded && (await matteOf(encoded));
  return {
    ...site,
    owner: { ...site.owner, photo },
    photoMatte,
    wallpaper,
    songs: site.songs.map(withUrl),
  };
}
