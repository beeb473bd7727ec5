// The preview and its editor, which `hompy dev` and `hompy setup` both serve.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { type Diagnostic, messageOf, PlainError } from "../../model/build/problems";
import { type DevServerOptions, startDevServer } from "../../server/devServer";
import type { Preview } from "../../server/preview";
import { type BuildResult, formatDiagnostic, printProblems } from "../build/pipeline";
import { type EditorOptions, startEditor } from "../editor/startEditor";
import { DIST } from "../packageRoot";
import { printError } from "../terminal";
import type { BuildPreview } from "./previewBuilder";
import { type ListenOptions, siteUrl } from "./serving";
import { type Checkpoint, StaleBuild } from "./watch";

interface PreviewOptions
  extends Required<ListenOptions>,
    Pick<DevServerOptions, "createServer">,
    Pick<EditorOptions, "files" | "routes"> {
  buildPreview: BuildPreview;
  onBuild?(result: BuildResult): void;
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

function showBuild(preview: Preview, { built, diagnostics }: BuildResult): void {
  const linesOf = (wanted: Diagnostic["severity"]) =>
    diagnostics
      .filter(({ severity }) => severity === wanted)
      .map((one) => formatDiagnostic(".", one));
  if (built) preview.show(built.files, built.site.base, linesOf("warning"));
  else preview.showProblems(linesOf("error"));
}

export async function startPreview(directory: string, options: PreviewOptions) {
  const { host, port, buildPreview, createServer, files, routes } = options;
  const script = await readFile(join(DIST, "liveReload", "main.js"));
  const serially = pLimit(1);
  const editor = await startEditor({
    files,
    routes,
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
    createServer,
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
    options.onBuild?.(result);
    showBuild(server.owner, result);
    editor.onBuild(result);
  }
  return { server, editor, build, stop: () => Promise.all([editor.stop(), server.stop()]) };
}
