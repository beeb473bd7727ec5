import { extensionOf, type SiteContent } from "../../model/build/files";
import { messageOf, type Report } from "../../model/build/problems";
import type { Song } from "../../model/music/music";
import type { Site } from "../../model/site/site";
import { addHashed, bytesAt, type FileMap, shortHash } from "../output/mediaFiles";
import type { Tools } from "../tools";
import { addCopies } from "./copies";
import { matteOf } from "./portrait";

export function pictureProblem(name: string, error: unknown): string {
  const cause = messageOf(error).split("\n")[0];
  return `"${name}" cannot be read as a picture (${cause}). Use a JPEG, PNG, HEIC, WebP, AVIF, GIF or SVG file.`;
}

/** Adds the owner's photo, wallpaper and songs to `files`. Returns the site with their URLs. */
export async function addOwnerMedia(
  { site, files: named }: SiteContent,
  files: FileMap,
  tools: Tools,
  report: Report,
): Promise<Site> {
  async function addPicture(kind: "photo" | "wallpaper") {
    const file = named[kind];
    if (!file) return undefined;
    try {
      const source = { stamp: shortHash(file.bytes), read: () => file.bytes };
      return (await addCopies(kind, source, files, tools)).picture;
    } catch (error) {
      report({ severity: "error", ...file.namedAt, message: pictureProblem(file.name, error) });
      return undefined;
    }
  }
  const [photo, wallpaper] = await Promise.all([addPicture("photo"), addPicture("wallpaper")]);
  const ownPictures = [photo, wallpaper].flatMap((one) => (one?.smaller?.[0] ? one : []));
  const withUrl = (song: Song, index: number): Song => {
    const file = named.songs[index];
    return file
      ? { ...song, url: addHashed(files, "song", extensionOf(file.name), file.bytes) }
      : song;
  };
  const encoded = bytesAt(files, photo?.src);
  return {
    ...site,
    owner: { ...site.owner, photo: photo?.src ?? site.owner.photo },
    photoMatte: encoded && (await tools.cached(`matte ${photo?.src}`, () => matteOf(encoded))),
    wallpaper: wallpaper?.src ?? site.wallpaper,
    ownPictures: ownPictures[0] && ownPictures,
    songs: site.songs.map(withUrl),
  };
}
