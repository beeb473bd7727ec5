// The wizard is the editor, on a folder in memory. Finish runs `init`, `add` and `dev` in turn.
import { resolve } from "node:path";
import { RESUME_NAMES, SETTINGS_NAMES } from "../../content/folder/fileNames";
import { hasReservedName } from "../../content/formats/formats";
import { loadSite } from "../../content/loadSite";
import type { OwnerFile } from "../../model/build/files";
import { messageOf, PlainError } from "../../model/build/problems";
import type { SetupResult } from "../../model/editor/setup";
import { setupRoutes } from "../../server/editor/setupRoutes";
import { addProjects } from "../add/addProjects";
import { type BuildOptions, type BuildResult, buildSite } from "../build/pipeline";
import { createSite, findIn, listFolder } from "../init/createSite";
import { dev } from "../serve/dev";
import { previewBuilder } from "../serve/previewBuilder";
import { type ListenOptions, stopOnSignal } from "../serve/serving";
import { startPreview } from "../serve/startPreview";
import { rebuildOnChange } from "../serve/watch";
import { printLine } from "../terminal";
import { MemoryFolder } from "./memoryFolder";
import { SetupSession } from "./session";

/** The usual port may be another site's, which is no reason to fail at the last step. */
async function openEditor(directory: string, options: ListenOptions): Promise<string> {
  const { editorUrl } = await dev(directory, options).catch((error: unknown) =>
    options.port === undefined ? dev(directory, { ...options, port: 0 }) : Promise.reject(error),
  );
  return editorUrl;
}

async function showInBrowser(url: string): Promise<void> {
  // The address is printed too, so a machine with no browser loses nothing.
  if (process.stdout.isTTY) await (await import("open")).default(url).catch(() => {});
}

export async function setup(directory: string, options: ListenOptions): Promise<void> {
  const root = resolve(directory);
  const listing = await listFolder(directory);
  if (findIn(listing, RESUME_NAMES)) {
    printLine(`${root} has a resume already, so this opens its editor.`);
    return showInBrowser(await openEditor(directory, options));
  }
  const settings = findIn(listing, SETTINGS_NAMES);
  if (settings) {
    const hint = "Add a resume to it with `hompy init --from`, or name another folder.";
    throw new PlainError(`${root} has a ${settings} already. ${hint}`);
  }

  let isWritten = false;
  async function finish(files: OwnerFile[], picked: string[]): Promise<SetupResult> {
    const { diagnostics } = await loadSite(folder.snapshot());
    const error = diagnostics.find(({ severity }) => severity === "error");
    if (error) throw new PlainError(`The site cannot be built yet. ${error.message}`);
    // A resume.pdf that lay there before would be published, so it is treated as a source.
    const pdf = (await listFolder(directory)).find(
      (name) => hasReservedName(name) && /pdf$/i.test(name),
    );
    const source = pdf ? { source: resolve(directory, pdf), format: "pdf" as const } : undefined;
    if (!isWritten) await createSite(directory, {}, { files, imported: source });
    isWritten = true;
    const { failure } = await addProjects(directory, picked, { report: printLine }).catch(
      (error: unknown) => ({ failure: messageOf(error) }),
    );
    if (failure) printLine(failure);
    return { editorUrl: await openEditor(directory, options), failure };
  }

  let rebuild = () => {};
  const folder = new MemoryFolder(root, () => rebuild());
  const session = new SetupSession(folder, finish);
  async function buildFromMemory(_: string, given: BuildOptions): Promise<BuildResult> {
    const result = await buildSite(folder.snapshot(), { ...given, writesNothing: true });
    return { ...result, diagnostics: [...result.diagnostics, ...session.guesses()] };
  }
  const { editor, build, stop } = await startPreview(directory, {
    ...{ host: "127.0.0.1", port: 0, files: folder.editorFiles(), routes: setupRoutes(session) },
    buildPreview: previewBuilder(directory, buildFromMemory),
  });
  stopOnSignal(stop);
  rebuild = rebuildOnChange(build, editor.saved);
  await build();
  printLine(`Your site will be in ${root}. Nothing is written there until you press Finish.`);
  printLine(`Setup: ${editor.origins[0]}/`);
  await showInBrowser(`${editor.origins[0]}/`);
}
