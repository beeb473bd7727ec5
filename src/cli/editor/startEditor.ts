// Puts the editor's server together from the folder's files and the preview's builds.
import { createHash } from "node:crypto";
import { readFile, realpath } from "node:fs/promises";
import { basename, join } from "node:path";
import pLimit from "p-limit";
import { contentPath, type Scope, scopeOf } from "../../content/editable/access";
import { inventoryOf } from "../../content/editable/inventory";
import { listBin, moveToBin, restoreFromBin } from "../../content/editable/recycleBin";
import { readText, saveText } from "../../content/editable/textFiles";
import { storeUpload } from "../../content/editable/uploads";
import type { LoadedFolder } from "../../content/loadSite";
import { readSettingsAlone } from "../../content/site/settingsAlone";
import { hasErrors, PlainError } from "../../model/build/problems";
import type { EditorBackend, SiteState } from "../../model/editor/protocol";
import { inEdition } from "../../model/i18n/languages";
import { PATHS, TAB_NAMES, tabPath } from "../../model/pages/routes";
import { startEditorServer } from "../../server/editor/editorServer";
import { findingsOf } from "../build/check";
import type { BuildResult, BuiltSite } from "../build/pipeline";
import { DIST } from "../packageRoot";
import { applicationProblems, downloadApplication, reportOnApplication } from "./applications";

interface EditorOptions {
  previewUrl(): string;
  buildWithoutDrafts(): Promise<BuildResult>;
}

const remux = async (bytes: Uint8Array) =>
  (await import("../../publish/embeds/remux")).remux(bytes);

const ASSETS = {
  "/main.js": "editor/main.js",
  "/main.css": "editor/main.css",
  "/hangul.otf": "fonts/Pretendard-Regular.otf",
  "/hangul-bold.otf": "fonts/Pretendard-Bold.otf",
  "/pdf.js": "editorPdf/main.js",
};

export async function startEditor(directory: string, options: EditorOptions) {
  const root = await realpath(directory);
  const folderId = createHash("sha256").update(root).digest("hex").slice(0, 16);
  let latest: BuildResult | undefined;
  // A mistake in a file leaves the last site that could be read.
  let loaded: LoadedFolder | undefined;
  let built: BuiltSite | undefined;

  /** Read for each request, since the save before it may have named a new folder. */
  async function currentScope() {
    const { settings, diagnostics } = await readSettingsAlone(root);
    const scope = scopeOf(root, settings);
    const last = hasErrors(diagnostics) && loaded?.editions[0].written.settings;
    return last ? { root, folders: { ...scopeOf(root, last).folders, ...scope.folders } } : scope;
  }

  async function site(): Promise<SiteState> {
    const scope = await currentScope();
    const sites = loaded?.editions.map(({ content }) => content.site) ?? [];
    const [first = "en", ...others] = sites.map(({ language }) => language);
    return {
      folderId,
      folder: basename(root),
      preview: options.previewUrl(),
      base: built?.site.base ?? "",
      isReady: latest !== undefined,
      isBuilt: latest?.built !== undefined,
      problems: [
        ...(latest?.diagnostics ?? []),
        ...(latest?.loaded ? applicationProblems(latest.loaded) : []),
      ],
      languages: [first, ...others],
      prefixes: Object.fromEntries(sites.map(({ language, prefix = "" }) => [language, prefix])),
      folders: scope.folders,
      tabs: TAB_NAMES.map(tabPath).filter((tab) =>
        built?.files.some(({ path }) => `/${path}` === `${tab}/index.html`),
      ),
      ...inventoryOf(scope, loaded),
      bin: await listBin(scope),
    };
  }

  async function checkedApplication(file: string): Promise<string> {
    contentPath(await currentScope(), file, "application");
    return file;
  }

  const serially = pLimit(1);
  const inTurn = <Result>(work: (scope: Scope) => Promise<Result>) =>
    serially(async () => work(await currentScope()));

  const backend: EditorBackend = {
    site,
    check: async () => findingsOf(await options.buildWithoutDrafts()),
    read: (file) => inTurn(async (scope) => ({ text: await readText(scope, file) })),
    save: (file, request) => inTurn((scope) => saveText(scope, file, request)),
    upload: (file, bytes) =>
      inTurn(async (scope) => ({ file: await storeUpload(scope, file, bytes, remux) })),
    remove: (file, extras) =>
      inTurn(async (scope) => ({ id: await moveToBin(scope, file, extras) })),
    restore: (id) => inTurn(async (scope) => ({ file: await restoreFromBin(scope, id) })),
    async thumbnail(file) {
      const path = contentPath(await currentScope(), file, "picture");
      return (await import("../../publish/images/thumbnail")).thumbnailOf(path);
    },
    application: async (file) => reportOnApplication(root, await checkedApplication(file)),
    download: async (file, format, isLetter) =>
      downloadApplication(root, await checkedApplication(file), format, isLetter),
    async sitePdf(language) {
      const edition = built?.translations.find((one) => one.language === language);
      const path = inEdition(edition?.prefix, PATHS.resumePdf).slice(1);
      const pdf = built?.files.find((one) => one.path === path);
      if (!pdf) throw new PlainError("The site has no PDF yet. Problems says why.");
      return pdf.load?.() ?? pdf.bytes;
    },
  };

  const assets = Object.entries(ASSETS).map(([url, path]) => [
    url,
    () => readFile(join(DIST, path)),
  ]);
  const server = await startEditorServer({
    backend,
    folderId,
    previewUrl: options.previewUrl,
    assets: Object.fromEntries(assets),
  });
  return {
    origins: server.origins,
    /** Resolves once the saves that have arrived are on the disk. */
    saved: () => serially(() => {}),
    /** Lets a save that has begun finish. */
    stop: () => serially(server.stop),
    onBuild(result: BuildResult): void {
      latest = result;
      loaded = result.loaded ?? loaded;
      built = result.built ?? built;
      server.announceBuild();
    },
  };
}
