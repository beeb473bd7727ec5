// Which files of a site folder the editor may read and write.
import { lstatSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { AUDIO_TYPES, extensionOf, foldFileName, VIDEO_TYPES } from "../../model/build/files";
import {
  DOCUMENT_KINDS,
  ForbiddenFileError,
  type SiteState,
  type UploadKind,
} from "../../model/editor/protocol";
import { isCaptionsFile } from "../album/captions";
import { isApplicationFile } from "../applications/applicationFiles";
import { isMarkdown } from "../documents/sources";
import { APPLICATIONS_FOLDER, isPicture, RESUME_NAMES, SETTINGS_NAMES } from "../folder/fileNames";
import { realPathOf } from "../folder/folder";
import { containsPath, FolderListing } from "../folder/listing";
import type { Settings } from "../schema/settings";

export interface Scope {
  /** The site folder's real path. */
  root: string;
  folders: SiteState["folders"];
}

/** A step that is hidden, or that Windows reads as something else: a stream, or a shorter name. */
const ODD_STEP = /^(\.|$|node_modules$)|[\\:\p{Cc}]|[. ]$/iu;

const isPlainPath = (name: string) => !name.split("/").some((step) => ODD_STEP.test(step));

/** The path from the root once links are resolved. Undefined if that is hidden or outside. */
function realNameOf(root: string, name: string): string | undefined {
  const real = relative(root, realPathOf(join(root, name)))
    .split(sep)
    .join("/");
  return real === "" ? "." : isPlainPath(real) ? real : undefined;
}

/** A folder that is named but missing counts too, so that its first file can be made. */
export function scopeOf(root: string, settings: Settings): Scope {
  const pairs = [...DOCUMENT_KINDS, "album" as const].flatMap((key) => {
    const written = settings[key]?.replaceAll("\\", "/");
    const listed = written && new FolderListing(root).findFolder(written);
    const name = written && realNameOf(root, listed || written);
    return name ? [[key, name]] : [];
  });
  return { root, folders: Object.fromEntries(pairs) };
}

export function mediaKindOf(name: string): UploadKind | undefined {
  const extension = extensionOf(name);
  if (isPicture(name)) return "picture";
  if (Object.hasOwn(VIDEO_TYPES, extension) || extension === "cast") return "video";
  if (Object.hasOwn(AUDIO_TYPES, extension)) return "song";
  return ["ttf", "otf", "woff", "woff2"].includes(extension) ? "font" : undefined;
}

/** Jekyll and Hexo keep `_drafts` beside `_posts`. */
export const documentFoldersOf = (folder: string) =>
  /(^|\/)_posts$/.test(folder) ? [folder, posix.join(folder, "../_drafts")] : [folder];

function isInDocuments({ folders }: Scope, name: string): boolean {
  const all = DOCUMENT_KINDS.flatMap((key) => folders[key] ?? []).flatMap(documentFoldersOf);
  return all.some((folder) => containsPath(folder, name));
}

const isInAlbum = ({ folders: { album } }: Scope, name: string) =>
  album !== undefined && containsPath(album, name);

export const isApplication = (name: string) =>
  foldFileName(posix.dirname(name)) === APPLICATIONS_FOLDER &&
  isApplicationFile(posix.basename(name));

const RULES = {
  text(scope: Scope, name: string): boolean {
    const withoutLanguage = foldFileName(name).replace(/^(\w+)\.[\w-]+(?=\.)/, "$1");
    return (
      [...RESUME_NAMES, ...SETTINGS_NAMES].includes(withoutLanguage) ||
      isApplication(name) ||
      (isMarkdown(name) && isInDocuments(scope, name)) ||
      (isCaptionsFile(name) && isInAlbum(scope, name))
    );
  },
  /** Where an upload may go, and so what may be removed. */
  media: (scope: Scope, name: string) =>
    mediaKindOf(name) !== undefined &&
    (!name.includes("/") || isInDocuments(scope, name) || isInAlbum(scope, name)),
  /** The resume and the settings may name a picture anywhere in the folder. */
  picture: (_: Scope, name: string) => isPicture(name),
  application: (_: Scope, name: string) => isApplication(name),
};

const familyOf = (name: string) =>
  mediaKindOf(name) ?? (isMarkdown(name) ? "markdown" : extensionOf(name).replace("yml", "yaml"));

/** The absolute path of a content file. A link must lead to a file of its kind in the folder. */
export function contentPath(scope: Scope, name: string, ...uses: (keyof typeof RULES)[]): string {
  const isNamed = isPlainPath(name) && uses.some((use) => RULES[use](scope, name));
  const real = isNamed ? realNameOf(scope.root, name) : undefined;
  const path = join(scope.root, real ?? "");
  // A link that is still a link here leads nowhere.
  if (
    real &&
    familyOf(real) === familyOf(name) &&
    !lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
  )
    return join(scope.root, name);
  throw new ForbiddenFileError(`"${name}" is not one of the site's content files.`);
}
