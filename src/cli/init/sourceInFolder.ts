import { realpath } from "node:fs/promises";
import { basename, dirname, extname, isAbsolute, join, relative, sep } from "node:path";
import { hasReservedName, type ImportedFormat } from "../../content/formats/formats";
import { freeName } from "../../model/build/files";

const RENAMED_STEMS: Record<ImportedFormat, string> = {
  linkedIn: "linkedin",
  reactiveResume: "reactive-resume",
  renderCv: "rendercv",
  pdf: "original-resume",
  word: "original-resume",
};

/** An import's source file that is inside the site folder, where git would pick it up. */
export interface SourceInFolder {
  /** Set when the source has a resume's file name, and so must be renamed. */
  rename?: { from: string; to: string };
  ignoreLine: string;
  warning: string;
}

export async function sourceInFolder(
  directory: string,
  listing: string[],
  { source, format }: { source: string; format: ImportedFormat },
): Promise<SourceInFolder | undefined> {
  if (listing.length === 0) return undefined;
  // Do not resolve the last segment: a symlink in the site folder also occupies that name.
  const path = join(await realpath(dirname(source)), basename(source));
  const from = relative(await realpath(directory), path);
  if (from.split(sep)[0] === ".." || isAbsolute(from)) return undefined;

  const hasResumeName = hasReservedName(from);
  const to = hasResumeName
    ? freeName((suffix) => RENAMED_STEMS[format] + suffix + extname(from).toLowerCase(), listing)
    : from;
  const pattern = to
    .replaceAll(sep, "/")
    .replace(/[\\*?[]/g, "\\$&")
    .replace(/\p{Cc}/gu, "?");
  const what = to ? join(directory, to) : "The export";
  return {
    rename: hasResumeName ? { from, to } : undefined,
    ignoreLine: `/${pattern || "*.csv"}`,
    warning: `${what} is still in the site folder, with all that was hidden or private.\nHompy does not publish it, but do not commit it: move it out.`,
  };
}
