import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import type { Command } from "commander";
import pLimit from "p-limit";
import { STAGING_PREFIX } from "../../disk/writeAtomically";
import { cacheAcrossBuilds } from "../../model/build/buildCache";
import { type Diagnostic, messageOf, PlainError } from "../../model/build/problems";
import type { DevServerOptions } from "../../server/devServer";
import type { Preview } from "../../server/preview";
import { buildSite, formatDiagnostic, printProblems } from "../build/pipeline";
import { DIST } from "../packageRoot";
import { printError, printLine } from "../terminal";
import {
  addListenOptions,
  announce,
  type ListenOptions,
  listenAddress,
  siteUrl,
  stopOnSignal,
} from "./serving";

/** Editors save in several steps. A later step only causes another build. */
const DEBOUNCE_MS = 10;

/** What `npm run dev` replaces, to run the preview from Hompy's source. */
export interface DevOverrides extends Pick<DevServerOptions, "createServer"> {
  buildSite?: typeof buildSite;
}

type BuildPreview = (showsDrafts: boolean) => ReturnType<typeof buildSite>;

function previewBuilder(directory: string, build = buildSite): BuildPreview {
  // Separate caches, so that nothing built from drafts reaches a guest.
  const [nextCache, nextGuestCache] = [cacheAcrossBuilds(), cacheAcrossBuilds()];
  return (showsDrafts) =>
    build(directory, {
      cached: showsDrafts ? nextCache() : nextGuestCache(),
      showsDrafts,
      // Otherwise the guest build would evict the drafts' images from the cache.
      writesNothing: !showsDrafts,
      isQuick: true,
      continuesPastErrors: true,
      showsNotes: !showsDrafts,
      // Count in memory, so that a preview never touches the real counts in Firestore.
      override: ({ counter }) => ({
        counter: counter === "off" ? "off" : "server",
        // Under `npm run dev` the style sheets are Vite's, which a page cannot replace.
        isPreview: build === buildSite,
      }),
    });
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

async function rebuild(directory: string, preview: Preview, buildPreview: BuildPreview) {
  const result = await buildPreview(true);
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
  return result;
}

/** Runs `work` after each burst of calls, and never concurrently. */
function debounceSerially(work: () => Promise<void>): () => void {
  let queue = Promise.resolve();
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    queue = queue.then(async () => {
      await new Promise((settled) => setTimeout(settled, DEBOUNCE_MS));
      isWaiting = false;
      await work();
    });
  };
}

async function watchFolder(directory: string, onChange: () => void): Promise<void> {
  const { watch } = await import("chokidar");
  const root = resolve(directory);
  const ignored = (path: string) =>
    /^(\.|node_modules$|out$)/.test(relative(root, path).split(sep)[0] ?? "") ||
    path.includes(STAGING_PREFIX);
  const watcher = watch(root, { ignoreInitial: true, followSymlinks: false, ignored });
  watcher.on("error", (error) => printError(`Some files are not watched: ${messageOf(error)}`));
  await once(watcher, "ready");
  // "change" drops a write that follows another within 50 ms, and the raw events do not.
  watcher.on("raw", (_, name, details) => {
    const { watchedPath = root }: { watchedPath?: string } = Object(details);
    if (!ignored(resolve(watchedPath, name ?? "."))) onChange();
  });
  watcher.on("all", (event) => event === "change" || onChange());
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
  });
  function build(): Promise<void> {
    const built = serially(() => rebuild(directory, server.owner, buildPreview));
    server.expireGuestSite();
    return built.then(editor.onBuild, (error: unknown) => {
      editor.onBuild({
        diagnostics: [{ severity: "error", file: ".", message: messageOf(error) }],
      });
      printError(`hompy: ${messageOf(error)}`);
      server.owner.showProblems([messageOf(error)]);
    });
  }
  stopOnSignal(() => Promise.all([editor.stop(), server.stop()]));
  // Watching starts first, so that a save during the first build is not missed.
  await watchFolder(directory, debounceSerially(build));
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
      "Preview the site, and serve its editor to this machine. The open page takes in every save, and keeps its place. After a mistake the last good site stays up, and errors and warnings show in the page and here. Drafts are shown, marked, to this machine only. The Edit button opens the editor. The real visit counts are not touched.",
    )
    .argument("[DIR]", "the site folder", ".")
    .action(async (directory, options) => void (await dev(directory, options)));
}
