import { posix } from "node:path";
import { extensionOf, type OwnerFile } from "../../model/build/files";
import { messageOf, PlainError } from "../../model/build/problems";
import { ForbiddenFileError } from "../../model/editor/protocol";
import { MAX_VIDEO_MEGABYTES } from "../../model/embeds/embed";
import { MEGABYTE } from "../folder/folder";
import { FolderListing } from "../folder/listing";
import { MAX_MEDIA_MEGABYTES } from "../media/media";
import { eraseLocation, isMedia } from "../media/metadata/eraseLocation";
import { contentPath, mediaKindOf, type Scope } from "./access";
import { replaceFile } from "./replaceFile";

/** Formats that are text, and so have no signature. */
const TEXT_STARTS: Record<string, RegExp> = { svg: /<svg[\s>]/, cast: /^\s*\{/ };

/** Writes under `name`, or under the first free name with a number. Never overwrites. */
async function storeAsNew(scope: Scope, name: string, bytes: Uint8Array): Promise<string> {
  const { dir, name: stem, ext } = posix.parse(name);
  const listing = new FolderListing(scope.root);
  for (let count = 1; ; count++) {
    const free = posix.join(dir, count > 1 ? `${stem}-${count}${ext}` : stem + ext);
    const path = contentPath(scope, free, "media");
    // The listing ignores case, as Windows and macOS do.
    if (!listing.has(free) && (await replaceFile(path, undefined, bytes))) return free;
  }
}

async function checkType(name: string, bytes: Uint8Array): Promise<void> {
  const start = TEXT_STARTS[extensionOf(name)];
  const found = await (await import("file-type")).fileTypeFromBuffer(bytes);
  const kinds = [mediaKindOf(name), mediaKindOf(`.${found?.ext}`)];
  // Sound comes in the containers of video too.
  const isAsNamed = start
    ? start.test(Buffer.from(bytes.subarray(0, 4096)).toString())
    : kinds[0] === kinds[1] || (kinds[0] === "song" && kinds[1] === "video");
  if (!isAsNamed)
    throw new PlainError(
      `${posix.basename(name)} is not a ${kinds[0]}, or is damaged. Export it again.`,
    );
}

/** Copies a video's picture and sound into a new file, and leaves all else behind. */
type Remux = (bytes: Uint8Array) => Promise<{ bytes: Uint8Array; extension: string }>;

async function withoutLocation(name: string, bytes: Uint8Array, remux: Remux): Promise<OwnerFile> {
  try {
    return {
      name,
      bytes: isMedia(Buffer.from(bytes.subarray(0, 16))) ? eraseLocation(bytes) : bytes,
    };
  } catch (error) {
    // A GPS track, or a WebM's tag, cannot be overwritten in place.
    const copy = mediaKindOf(name) === "video" && (await remux(bytes).catch(() => undefined));
    if (copy)
      return { name: name.replace(/\w+$/, copy.extension), bytes: eraseLocation(copy.bytes) };
    throw new PlainError(
      `${posix.basename(name)} was not stored: ${messageOf(error)}. Export it without its location.`,
    );
  }
}

/** Checks a picture, a video, a song or a font, and erases its GPS position. */
export async function cleanUpload(name: string, bytes: Uint8Array, remux: Remux) {
  if (!mediaKindOf(name))
    throw new ForbiddenFileError(
      `${posix.basename(name)} is not a picture, a video, a song or a font.`,
    );
  const limit = mediaKindOf(name) === "video" ? MAX_VIDEO_MEGABYTES : MAX_MEDIA_MEGABYTES;
  if (bytes.length > limit * MEGABYTE)
    throw new PlainError(`${posix.basename(name)} is larger than the limit of ${limit} MB.`);
  await checkType(name, bytes);
  return withoutLocation(name, bytes, remux);
}

export async function storeUpload(scope: Scope, name: string, bytes: Uint8Array, remux: Remux) {
  if (mediaKindOf(name)) contentPath(scope, name, "media");
  const clean = await cleanUpload(name, bytes, remux);
  return storeAsNew(scope, clean.name, clean.bytes);
}
