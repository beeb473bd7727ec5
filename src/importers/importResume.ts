import { IMPORTED_FORMATS, type ImportedFormat } from "../content/formats/formats";
import { readSourceTree } from "../content/formats/readSourceTree";
import type { Tree } from "../content/syntax/tree";
import type { OwnerFile } from "../model/build/files";
import { PlainError } from "../model/build/problems";
import { importDocument } from "./document/importDocument";
import type { DocumentText } from "./document/lines";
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

/** Converts a resume for `hompy init --from`. `text` is what was read of a PDF or a Word file. */
export async function importResume(
  path: string,
  format: ImportedFormat,
  text?: DocumentText,
): Promise<{ resume: OwnerFile; draft: ResumeDraft }> {
  const draft = new ResumeDraft();
  if (text) importDocument(draft, text);
  else if (format === "linkedIn") await importLinkedIn(draft, path);
  else if (format === "renderCv") await importRenderCv(draft, await treeOf(path), path);
  else await importReactiveResume(draft, await treeOf(path), path);
  if (!draft.basics.name) {
    throw new PlainError(`This is ${IMPORTED_FORMATS[format]} with no name in it. Add yours.`);
  }
  const bytes = Buffer.from(resumeYaml(draft, IMPORTED_FORMATS[format]));
  return { resume: { name: "resume.yaml", bytes }, draft };
}
