import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Command } from "commander";
import { PlainError } from "../../model/build/problems";
import type { DevServerOptions } from "../../server/devServer";
import { type BuildResult, printProblems } from "../build/pipeline";
import { printError, printLine } from "../terminal";
import { type Build, previewBuilder } from "./previewBuilder";
import {
  addListenOptions,
  announce,
  type ListenOptions,
  listenAddress,
  stopOnSignal,
} from "./serving";
import { rebuildOnChange, watchFolder } from "./watch";

/** What `npm run dev` replaces, to run the preview from Hompy's source. */
export interface DevOverrides extends Pick<DevServerOptions, "createServer"> {
  buildSite?: Build;
}

function printBuild(directory: string, { built, diagnostics }: BuildResult): void {
  printProblems(directory, diagnostics);
  if (built) printLine("Built.");
  else printError("Not built. The last good site, if there is one, stays up.");
}

/** Resolves after the first build, with a function that builds again. */
export async function dev(directory: string, options: ListenOptions, overrides: DevOverrides = {}) {
  const { host, port } = listenAddress(options);
  const isFolder = (await stat(directory).catch(() => undefined))?.isDirectory();
  if (!isFolder) throw new PlainError(`There is no folder ${directory}. \`hompy init\` makes one.`);

  const [{ startPreview }, { folderFiles }] = await Promise.all([
    import("./startPreview"),
    import("../editor/folderFiles"),
  ]);
  const { server, editor, build, stop } = await startPreview(directory, {
    ...{ host, port, createServer: overrides.createServer, files: await folderFiles(directory) },
    buildPreview: previewBuilder(directory, overrides.buildSite, overrides.buildSite !== undefined),
    onBuild: (result) => printBuild(directory, result),
  });
  stopOnSignal(stop);
  // Watching starts first, so that a save during the first build is not missed.
  await watchFolder(directory, rebuildOnChange(build, editor.saved));
  await build();
  printLine(`Watching ${resolve(directory)}. Visits here are counted in memory only.`);
  if (server.isShared)
    printLine("Drafts show only at localhost. Other machines get the site without them.");
  printLine(`Editor: ${editor.origins[0]}/`);
  announce(host, server.port, server.owner.base());
  return { build, editorUrl: `${editor.origins[0]}/` };
}

export function addDevCommand(program: Command): void {
  addListenOptions(program.command("dev"))
    .summary("edit the site in the browser, beside a live preview")
    .description(
      "Preview the site. The open page takes in every save, and keeps its place. After a mistake the last good site stays up, and errors and warnings show in the page and here. Drafts are shown, marked, to this machine only. The Edit button opens an editor, which only this machine can reach. The real visit counts are not touched.",
    )
    .argument("[DIR]", "the site folder", ".")
    .action(async (directory, options) => void (await dev(directory, options)));
}
