import { posix } from "node:path";
import { extensionOf } from "../../model/build/files";
import { messageOf, PlainError } from "../../model/build/problems";
import { MAX_UPLOAD_MEGABYTES } from "../../model/editor/protocol";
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

/** Stores a picture, a video, a song or a font, without its GPS position. */
export async function storeUpload(scope: Scope, name: string, original: Uint8Array) {
  contentPath(scope, name, "media");
  const limit = mediaKindOf(name) === "video" ? MAX_UPLOAD_MEGABYTES : MAX_MEDIA_MEGABYTES;
  const shown = posix.basename(name);
  if (original.length > limit * MEGABYTE)
    throw new PlainError(`${shown} is larger than the limit of ${limit} MB.`);
  await checkType(name, original);
  let bytes = original;
  try {
    if (isMedia(Buffer.from(original.subarray(0, 16)))) bytes = eraseLocation(original);
  } catch (error) {
    throw new PlainError(
      `${shown} was not stored: ${messageOf(error)}. Export it without its location.`,
    );
  }
  return storeAsNew(scope, name, bytes);
}
