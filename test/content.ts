import { loadSite } from "../src/content/loadSite";
import { folderWith } from "./folders";

export const basics = { name: "Ada" };

/** Loads a folder that has these files, and the least resume unless one of them is a resume. */
export function load(files) {
  const hasResume = Object.keys(files).some((name) => /^resume(\.en)?\.(json|ya?ml)$/i.test(name));
  return loadSite(folderWith({ ...(!hasResume && { "resume.json": { basics } }), ...files }));
}

export function loadResume(resume, settings = "") {
  return load({ "resume.json": { basics, ...resume }, "hompy.yaml": settings });
}

export async function siteOf(resume, settings = "") {
  const result = await loadResume(resume, settings);
  if (!result.content) throw new Error(problemsOf(result).join("\n"));
  return result.content.site;
}

/** Errors and warnings, as "file:line severity: message". */
export function problemsOf({ diagnostics }) {
  return diagnostics
    .filter(({ severity }) => severity !== "note")
    .map(({ file, line, severity, message }) => `${file}:${line ?? ""} ${severity}: ${message}`);
}
