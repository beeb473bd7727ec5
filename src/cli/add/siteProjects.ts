// The projects and write-ups that a site folder has, and where a new write-up goes.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { editData } from "../../content/edit/text/dataFile";
import { scopeOf } from "../../content/editable/access";
import { readText, saveText } from "../../content/editable/textFiles";
import { SETTINGS_NAMES } from "../../content/folder/fileNames";
import { loadSite } from "../../content/loadSite";
import { isTrue } from "../../content/privacy/flags";
import type { BuildCache } from "../../model/build/buildCache";
import { foldFileName } from "../../model/build/files";
import { PlainError } from "../../model/build/problems";
import { uniqueNames } from "../../model/pages/slugs";
import { formatDiagnostic } from "../build/pipeline";

export type SiteProjects = Awaited<ReturnType<typeof readSiteProjects>>;

/** Refuses a site with errors, since a part that cannot be read might hide a project. */
export async function readSiteProjects(directory: string, cached?: BuildCache) {
  const options = { showsDrafts: true, isResumeOnly: true, cached };
  const { loaded, diagnostics } = await loadSite(directory, options);
  // Git keeps no empty folder, so the one that the setting names may still have to be made.
  const errors = diagnostics.filter(
    ({ severity, message }) =>
      severity === "error" && !message.startsWith("writeUps: There is no folder"),
  );
  if (!loaded || errors[0]) {
    const lines = errors.map((error) => formatDiagnostic(directory, error));
    throw new PlainError(["The site has errors. Correct them first.", ...lines].join("\n"));
  }
  const { root, names, find } = loaded.folder;
  const [{ written, pageSources }] = loaded.editions;
  const { writeUps: named, unmarked, diary } = written.settings;
  const scope = scopeOf(root, written.settings);
  if (named && !scope.folders.writeUps)
    throw new PlainError(`writeUps: "${named}" is hidden, or outside the site folder.`);
  // Never an existing folder, whose files the new setting would publish.
  const folder = scope.folders.writeUps ?? uniqueNames(names.map(foldFileName))("projects");
  const entries = pageSources.flatMap(({ entry }) => entry ?? []);
  return {
    root,
    folder,
    projects: written.resume.projects,
    pageSources,
    /** Whether a write-up without `publish: true` would be withheld, or would stop the build. */
    needsOptIn:
      (unmarked === "private" && !diary) ||
      (unmarked !== "public" &&
        entries.some(({ source: { fields, blog } }) =>
          fields.list("publish", "dgPublish", ...blog.optInKeys).some(isTrue),
        )),
    /** Makes the folder, and names it in the settings. Resolves to their file if it changed. */
    async prepareFolder(): Promise<string | undefined> {
      const [name = "hompy.yaml"] = find(...SETTINGS_NAMES);
      if (!named) {
        const base = await readText(scope, name);
        const text = editData(name, base ?? "", { set: ["writeUps"], value: folder });
        const { isSaved } = await saveText(scope, name, { base, text });
        if (!isSaved) throw new PlainError(`${name} was changed meanwhile. Try again.`);
      }
      await mkdir(join(root, folder), { recursive: true });
      return named ? undefined : name;
    },
  };
}
