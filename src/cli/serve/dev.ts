import { readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import pLimit from "p-limit";
import { type Diagnostic, messageOf, PlainError } from "../../model/build/problems";
import type { DevServerOptions } from "../../server/devServer";
import type { Preview } from "../../server/preview";
import {
  type BuildResult,
  type buildSite,
  formatDiagnostic,
  printProblems,
} from "../build/pipeline";
import { DIST } from "../packageRoot";
import { printError, printLine } from "../terminal";
import { type BuildPreview, previewBuilder } from "./previewBuilder";
import {
  addListenOptions,
  announce,
  type ListenOptions,
  listenAddress,
  siteUrl,
  stopOnSignal,
} from "./serving";
import { type Checkpoint, rebuildOnChange, StaleBuild, watchFolder } from "./watch";

/** What `npm run dev` replaces, to run the preview from Hompy's source. */
export interface DevOverrides extends Pick<DevServerOptions, "createServer"> {
  buildSite?: typeof buildSite;
}

async function buildForGuests(directory: string, buildPreview: BuildPreview) {
  const { built, diagnostics } = await buildPreview(false);
  if (built) return { files: built.files, base: built.site.base };
  printProblems(
    directory,
    diagnostics.filter(({ severity }) => severity === "error"),
  );
  throw new PlainError("The site without its drafts was not built.");
}

function showBuild(directory: string, preview: Preview, result: BuildResult): void {
  const { built, diagnostics } = result;
  printProblems(directory, diagnostics);
  const linesOf = (wanted: Diagnostic["severity"]) =>
    diagnostics
      .filter(({ severity }) => severity === wanted)
      .map((one) => formatDiagnostic(".", one));
  if (built) {
    preview.show(built.files, built.site.base, linesOf("warning"));
    printLine("Built.");
  } else {
    preview.showProblems(linesOf("error"));
    printError("Not built. The last good site, if there is one, stays up.");
  }
}

/** Resolves after the first build, to a function that builds again. */
export async function dev(directory: string, options: ListenOptions, overrides: DevOverrides = {}) {
  const { host, port } = listenAddress(options);
  const isFolder = (await stat(directory).catch(() => undefined))?.isDirectory();
  if (!isFolder) throw new PlainError(`There is no folder ${directory}. \`hompy init\` makes one.`);

  const { startDevServer } = await import("../../server/devServer");
  const script = await readFile(join(DIST, "liveReload", "main.js"));
  const buildPreview = previewBuilder(directory, overrides.buildSite);
  const serially = pLimit(1);
  const { startEditor } = await import("../editor/startEditor");
  const editor = await startEditor(directory, {
    previewUrl: () => siteUrl(host, server.port, ""),
    buildWithoutDrafts: () => serially(() => buildPreview(false)),
  });
  const server = await startDevServer({
    host,
    port,
    script,
    editorOrigins: editor.origins,
    log: printError,
    buildForGuests: () => serially(() => buildForGuests(directory, buildPreview)),
    createServer: overrides.createServer,
  }).catch(async (error: unknown) => {
    await editor.stop();
    throw error;
  });
  async function build(checkpoint?: Checkpoint): Promise<void> {
    const building = serially(() => buildPreview(true, checkpoint));
    server.expireGuestSite();
    const result = await building.catch((error: unknown): BuildResult => {
      if (error instanceof StaleBuild) throw error;
      return { diagnostics: [{ severity: "error", file: ".", message: messageOf(error) }] };
    });
    showBuild(directory, server.owner, result);
    editor.onBuild(result);
  }
  stopOnSignal(() => Promise.all([editor.stop(), server.stop()]));
  // Watching starts first, so that a save during the first build is not missed.
  await watchFolder(directory, rebuildOnChange(build, editor.saved));
  await build();
  printLine(`Watching ${resolve(directory)}. Visits here are counted in memory only.`);
  if (server.isShared)
    printLine("Drafts show only at localhost. Other machines get the site without them.");
  printLine(`Editor: ${editor.origins[0]}/`);
  announce(host, server.port, server.owner.base());
  return build;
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
