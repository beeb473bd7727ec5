import { dirname, posix } from "node:path";
import { openFolder } from "../content/folder/folder";
import { MAX_MEDIA_MEGABYTES } from "../content/media/media";
import { isWebUrl } from "../content/text/links";
import { extensionOf } from "../model/build/files";
import { PlainError } from "../model/build/problems";
import { quoted, type ResumeDraft } from "./draft";

const IMAGE_TYPES = /^(jpe?g|png|hei[cf]|webp|avif|gif|svg)$/;
const INLINE = /^data:image\/(\w+)[\w+]*;base64,/i;
const HOW_TO_ADD = "Save it in the site folder, and name it as basics.image.";

async function readPhoto(written: string, sourcePath: string): Promise<ResumeDraft["photo"]> {
  const kind = INLINE.exec(written)?.[1]?.toLowerCase();
  if (!IMAGE_TYPES.test(kind ?? extensionOf(written))) return undefined;
  if (kind) {
    return { name: `photo.${kind}`, bytes: Buffer.from(written.replace(INLINE, ""), "base64") };
  }
  const folder = await openFolder(dirname(sourcePath));
  const { bytes } = await folder.read(written, MAX_MEDIA_MEGABYTES);
  const name = posix.normalize(written.replaceAll("\\", "/"));
  return { name: /^(\/|\.\.|\w:)/.test(name) ? posix.basename(name) : name, bytes };
}

/** Copies a photo from a data URL or from the source file's folder. Nothing is downloaded. */
export async function addPhoto(
  draft: ResumeDraft,
  written: string | undefined,
  sourcePath: string,
) {
  if (written === undefined) return;
  if (isWebUrl(written)) {
    const why = "Your photo is left out, since each visitor would load it from another site.";
    draft.advice.add(`${why} ${HOW_TO_ADD} It is at ${written.replace(/\s/g, "%20")}`);
    return;
  }
  draft.photo = await readPhoto(written, sourcePath).catch((error: unknown) =>
    error instanceof PlainError ? undefined : Promise.reject(error),
  );
  draft.basics.image = draft.photo?.name;
  if (draft.photo) return;
  const why = `is not a picture of up to ${MAX_MEDIA_MEGABYTES} MB in the source's folder`;
  draft.advice.add(`Your photo is left out, since ${quoted(written)} ${why}. ${HOW_TO_ADD}`);
}
