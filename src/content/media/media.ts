import type { NamedFile, OwnerFile } from "../../model/build/files";
import { messageOf, PlainError, type Report } from "../../model/build/problems";
import { MissingFileError, type SiteFolder } from "../folder/folder";
import { songFileProblem } from "../music/songFile";
import { redirectNote } from "../redirects/redirectNote";
import type { Path, SourceFile } from "../schema/source";
import { isWebUrl, toWebUrl } from "../text/links";

export const MAX_MEDIA_MEGABYTES = 30;

interface MediaRef {
  file?: NamedFile;
  url?: string;
  /** The file's contents do not match its extension. */
  hasWrongType?: boolean;
}

type MediaKind = "photo" | "wallpaper" | "song" | "font" | "figure";

const REMOTE_IMAGE_NOTE =
  "Each visitor loads this picture from another site. A file in this folder is faster, and is also drawn into link previews.";
export const IMAGE_DATA_URL = /^data:image\/[\w+.-]+;base64,/i;

/** Folders that web frameworks serve at the URL root. */
const WEB_ROOTS = [".", "public", "static"];

/** "/me.png" is a URL path from the owner's old site, unless it is a path inside this folder. */
async function readFile(folder: SiteFolder, written: string): Promise<OwnerFile> {
  if (!written.startsWith("/") || folder.contains(written))
    return folder.read(written, MAX_MEDIA_MEGABYTES);
  for (const root of WEB_ROOTS) {
    try {
      return await folder.read(root + written, MAX_MEDIA_MEGABYTES);
    } catch (error) {
      if (!(error instanceof MissingFileError)) throw error;
    }
  }
  throw new MissingFileError(
    `There is no file "${written}" in the site folder, or in its public or static folder. Put it there, or correct the name.`,
  );
}

export type MediaReader = ReturnType<typeof mediaReader>;

/** Resolves media named in the resume or settings, and reports failures at the line naming it. */
export function mediaReader(folder: SiteFolder, source: SourceFile, report: Report) {
  async function locate(kind: MediaKind, written: string, path: Path): Promise<MediaRef> {
    const namedAt = source.namedAt(path);
    const isPicture = kind === "photo" || kind === "wallpaper";
    if (isPicture && IMAGE_DATA_URL.test(written)) {
      const bytes = Buffer.from(written.replace(IMAGE_DATA_URL, ""), "base64");
      return { file: { name: "data:…", bytes, namedAt } };
    }
    const target = written.replace(/^\/\//, "https://");
    const url = toWebUrl(target);
    if (isWebUrl(target) && (!url || kind === "font" || kind === "figure")) {
      throw new PlainError(`"${written}" cannot be used. Name a file in the site folder.`);
    }
    if (!url) {
      const file = await readFile(folder, written);
      const problem = kind === "song" ? await songFileProblem(file) : undefined;
      if (problem) report(source.problem("warning", path, problem));
      return { file: { ...file, namedAt }, hasWrongType: problem !== undefined };
    }
    const advice = isPicture ? `${REMOTE_IMAGE_NOTE} ${redirectNote(url)}` : redirectNote(url);
    report(source.problem("note", path, advice));
    return { url: url.href };
  }

  return async (kind: MediaKind, written: string | undefined, ...path: Path): Promise<MediaRef> => {
    if (written === undefined) return {};
    return locate(kind, written, path).catch((error: unknown) => {
      // A resume is often copied without its photo, so that is only a warning.
      const isOptional = kind === "photo" && error instanceof MissingFileError;
      const outcome = isOptional ? " Until then the pixel avatar stands in." : "";
      report(source.problem(isOptional ? "warning" : "error", path, messageOf(error) + outcome));
      return {};
    });
  };
}
