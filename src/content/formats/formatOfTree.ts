import type { Report } from "../../model/build/problems";
import { FieldMap } from "../syntax/fieldMap";
import type { ParsedFile } from "../syntax/readTree";
import { isFilled, type Tree } from "../syntax/tree";
import { folderMessage, type ResumeFormat } from "./formats";

const JSON_RESUME_SECTIONS =
  /^(work|volunteer|education|awards|certificates|publications|skills|languages|interests|references|projects)$/i;

/** Reactive Resume's API wraps the exported object in `data`. */
export function reactiveResumeRoot(tree: Tree): FieldMap {
  const root = new FieldMap(tree);
  return root.has("basics") ? root : root.group("data");
}

function reactiveResumeFormat(root: FieldMap): ResumeFormat | undefined {
  const [basics, sections] = [root.group("basics"), root.group("sections")];
  const hasItsSections = sections.pairs.some(({ tree }) => {
    const section = new FieldMap(tree);
    return section.has("items", "content") && section.has("visible", "hidden", "columns", "id");
  });
  const hasItsDesign = basics.has("customFields") && root.group("metadata").has("template");
  // A JSON Resume may carry a theme's own `sections` beside its standard ones.
  const hasStandardSection = root.pairs.some(
    ({ key, tree }) => JSON_RESUME_SECTIONS.test(key) && isFilled(tree),
  );
  const hasItsBasics = basics.has("headline", "customFields") || root.has("picture", "metadata");
  if (hasStandardSection || !hasItsBasics || !(hasItsSections || hasItsDesign)) return undefined;
  return sections.has("work") || basics.has("birthdate") ? "oldReactiveResume" : "reactiveResume";
}

/** Tells JSON and YAML resumes apart by their shape. */
export function formatOfTree(tree: Tree): ResumeFormat | undefined {
  const root = new FieldMap(tree);
  const reactive = reactiveResumeFormat(reactiveResumeRoot(tree));
  if (reactive) return reactive;
  if (root.has("basics")) return "jsonResume";
  if (root.group("cv").has("name", "sections", "social_networks")) return "renderCv";
  if (root.has("SkillsPassport", "LearnerInfo")) return "europass";
  if (root.group("profile").has("firstName") && root.group("work").has("items")) {
    return "oldReactiveResume";
  }
  const saysFresh = /^FRES(H|CA)/i.test(root.group("meta").text("format") ?? "");
  return saysFresh || root.group("employment").has("history") ? "fresh" : undefined;
}

/** Reports an error and returns true if the site's resume is in another tool's format. */
export function reportForeignResume({ file, tree }: ParsedFile, report: Report): boolean {
  const format = formatOfTree(tree);
  if (format === undefined || format === "jsonResume") return false;
  report({ severity: "error", file, message: folderMessage(format, file) });
  return true;
}
