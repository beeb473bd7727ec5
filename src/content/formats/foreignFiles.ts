import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Report } from "../../model/build/problems";
import { formatOfFile, RESUME_IN_NAME } from "./formatOfFile";
import { folderMessage, isDocument, isUnsupported, type ResumeFormat } from "./formats";

/** A folder such as Downloads may hold thousands of files. */
const MAX_EXAMINED = 60;
const MAX_NAMED = 3;
/** Dot files, Word's lock files, and a site's own project files. */
const NEVER_A_RESUME = /^(\.|~\$|(node_modules|package(-lock)?\.json|hompy\.ya?ml)$)/i;

const isLikely = (name: string) => RESUME_IN_NAME.test(name) || /linkedin|^profile\./i.test(name);

/** For a folder with no resume: reports resumes in other formats. True if it finds any. */
export async function reportForeignFiles(root: string, report: Report): Promise<boolean> {
  const names = (await readdir(root))
    .filter((name) => !NEVER_A_RESUME.test(name))
    .sort()
    .sort((a, b) => Number(isLikely(b)) - Number(isLikely(a)));
  const found: { file: string; format: ResumeFormat }[] = [];
  for (const file of names.slice(0, MAX_EXAMINED)) {
    const format = await formatOfFile(join(root, file)).catch(() => undefined);
    if (format) found.push({ file, format });
  }
  // Data is imported without guesses, so it is named before a PDF.
  const usable = found.filter(({ format }) => !isUnsupported(format));
  const exact = usable.filter(({ format }) => !isDocument(format));
  const best = [exact, usable].find((files) => files[0]) ?? found;
  for (const { file, format } of best.slice(0, MAX_NAMED)) {
    const message = `This folder has no resume yet. ${folderMessage(format, file)}`;
    report({ severity: "error", file, message });
  }
  return found.length > 0;
}
