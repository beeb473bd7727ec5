// The part of `hompy check` for a folder with applications.
import {
  type Application,
  listApplications,
  readApplication,
  tagProblems,
} from "../../content/applications/readApplications";
import { APPLICATIONS_FOLDER } from "../../content/folder/fileNames";
import type { LoadedFolder } from "../../content/loadSite";
import { withoutRepeats } from "../../content/resume/repeats";
import type { Printable } from "../../model/build/files";
import type { Diagnostic, Report } from "../../model/build/problems";
import { pluralize } from "../../model/text/pluralize";
import { loadFontAssets } from "../../publish/packageAssets";
import { flawProblem, layOutResume } from "../../publish/pdf/layOutResume";
import { DIST } from "../packageRoot";
import { folderProblems } from "./gitProblems";

function linkNotes({ editions: [{ written }] }: LoadedFolder): Diagnostic[] {
  const { settings, settingsSource } = written;
  const notes = [
    !settings.url && 'Set "url", so that an application links its projects to their pages.',
    !settings.insights && 'Set "insights: true" to see what each application\'s reader opens.',
  ];
  return notes.flatMap((note) => (note ? settingsSource.problem("note", [], note) : []));
}

export async function checkApplications(
  loaded: LoadedFolder,
): Promise<{ lines: string[]; diagnostics: Diagnostic[] }> {
  const diagnostics: Diagnostic[] = [];
  const report: Report = (one) => diagnostics.push(one);
  const files = listApplications(loaded, report);
  const applications = files.flatMap((file) => readApplication(file, loaded, report) ?? []);
  if (files.length === 0) return { lines: [], diagnostics };

  const assets = await loadFontAssets(DIST);
  async function pagesOf(printable: Printable): Promise<string> {
    // The site's own check has reported the owner's fonts.
    const reportOwn: Report = (one) => one.file === printable.file && report(one);
    const { filled, flaw } = await layOutResume(printable, assets, reportOwn);
    if (flaw) report({ ...flawProblem(flaw, printable.file), severity: "warning" });
    return pluralize(filled.length, "page");
  }
  async function describe({ tag, written: { company }, resume, letter }: Application) {
    const second = letter ? `, and a letter of ${await pagesOf(letter)}` : "";
    return `The application ${tag}${company ? ` (${company})` : ""} has ${await pagesOf(resume)}${second}.`;
  }
  const lines: string[] = [];
  for (const application of applications) lines.push(await describe(application));

  const [folder = APPLICATIONS_FOLDER] = loaded.folder.applications;
  const isInUse = applications.some(({ source }) => source.value !== undefined);
  diagnostics.push(
    ...tagProblems(loaded),
    ...(isInUse ? linkNotes(loaded) : []),
    ...(await folderProblems(loaded.folder.root, folder)),
  );
  return { lines, diagnostics: withoutRepeats(diagnostics) };
}
