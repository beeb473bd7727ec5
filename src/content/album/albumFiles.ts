// Which files under the album's folder may be published.
import { posix } from "node:path";
import type { ListedFile } from "../../model/build/files";
import { withheldNote } from "../../model/build/problems";
import { isPicture } from "../folder/fileNames";
import { containsPath } from "../folder/listing";
import { isPrivateFolder } from "../privacy/folders";
import type { FileRule } from "../privacy/visibility";
import type { ReadingContext } from "../site/reading";
import { isCaptionsFile } from "./captions";

/** Files that operating systems, photo editors and network drives leave beside images. */
const SYSTEM_FILE =
  /^(thumbs\.db|desktop\.ini|node_modules|@eaDir|@Recycle|#recycle|#snapshot|__MACOSX|\.(_.*|@__thumb|DS_Store|git\w*|keep|directory|nomedia|hompy-build))$|\.(xmp|aae)$/i;
/** A camera set to Adobe RGB starts file names with an underscore: _DSC0042, _MG_0042. */
const ADOBE_RGB_NAME = /^_[A-Z\d_]{3}\d{4}/;

function whyNameHides(name: string): string | undefined {
  if (isPrivateFolder(name)) return `its name is "${name}"`;
  return /^[._]/.test(name) ? `its name starts with "${name[0]}"` : undefined;
}

const isAdmitted = (name: string) => !SYSTEM_FILE.test(name) && !whyNameHides(name);

export function albumFiles(folder: string, whyFileWithheld: FileRule, reading: ReadingContext) {
  const { listing, report } = reading;
  return listing.walk(folder, {
    admits(name, file) {
      const reason = SYSTEM_FILE.test(name) ? undefined : whyNameHides(name);
      if (ADOBE_RGB_NAME.test(name) && isPicture(name)) {
        const message = `This is not published, because its name starts with "_", as some cameras' names do. Rename it to publish it.`;
        report({ severity: "warning", file, message });
      } else if (reason) report(withheldNote(file, reason));
      return isAdmitted(name);
    },
    follows(real) {
      // Folders above the album are exempt from the name rules, since the owner chose that path.
      const steps = posix
        .relative(folder, real)
        .split("/")
        .filter((step) => step !== "..");
      return steps.every(isAdmitted) && !whyFileWithheld(real);
    },
    onLink(file) {
      const message =
        "This link leads to a folder, to a file that is not published, or out of the site folder, so it is not followed.";
      // A skipped captions file may have hidden some images, so that is an error.
      report({ severity: isCaptionsFile(file) ? "error" : "warning", file, message });
    },
  });
}

/** `hidden` lists files and folders. A symlink is hidden if its target is. */
export function isHiddenBy(
  hidden: string[],
  { name }: ListedFile,
  reading: ReadingContext,
): boolean {
  const isHidden = (file: string) => hidden.some((one) => containsPath(one, file));
  if (hidden.length === 0) return false;
  if (isHidden(name)) return true;
  if (!isHidden(reading.listing.file(name)?.name ?? name)) return false;
  reading.report(withheldNote(name, "it links to a hidden picture"));
  return true;
}
