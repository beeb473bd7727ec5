import { IMPORTED_FORMATS, type ImportedFormat } from "../content/formats/formats";
import { readSourceTree } from "../content/formats/readSourceTree";
import type { Tree } from "../content/syntax/tree";
import type { OwnerFile } from "../model/build/files";
import { PlainError } from "../model/build/problems";
import { ResumeDraft } from "./draft";
import { importLinkedIn } from "./linkedIn/importLinkedIn";
import { importReactiveResume } from "./reactiveResume/importReactiveResume";
import { importRenderCv } from "./renderCv/importRenderCv";
import { resumeYaml } from "./resumeYaml";

async function treeOf(path: string): Promise<Tree> {
  const { tree, error } = await readSourceTree(path);
  if (error) throw new PlainError(`${error.line ? `Line ${error.line}: ` : ""}${error.message}`);
  return tree;
}

/** Converts another tool's resume for `hompy init --from`. Throws a PlainError with the cause. */
export async function importResume(
  path: string,
  format: ImportedFormat,
): Promise<{ resume: OwnerFile; draft: ResumeDraft }> {
  const draft = new ResumeDraft();
  if (format === "linkedIn") await importLinkedIn(draft, path);
  else if (format === "renderCv") await importRenderCv(draft, await treeOf(path), path);
  else await importReactiveResume(draft, await treeOf(path), path);
  if (!draft.basics.name) {
    throw new PlainError(`This is ${IMPORTED_FORMATS[format]} with no name in it. Add yours.`);
  }
  const bytes = Buffer.from(resumeYaml(draft, IMPORTED_FORMATS[format]));
  return { resume: { name: "resume.yaml", bytes }, draft };
}
