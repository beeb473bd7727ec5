// Puts the editor's server together from the folder's files and the preview's builds.
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { PlainError } from "../../model/build/problems";
import type { EditorBackend, SiteState } from "../../model/editor/protocol";
import { inEdition } from "../../model/i18n/languages";
import { PATHS, TAB_NAMES, tabPath } from "../../model/pages/routes";
import { startEditorServer } from "../../server/editor/editorServer";
import type { EditorRoute } from "../../server/editor/routes";
import { findingsOf } from "../build/check";
import type { BuildResult, BuiltSite } from "../build/pipeline";
import { DIST } from "../packageRoot";
import { applicationProblems } from "./applications";
import type { EditorFiles } from "./folderFiles";

export interface EditorOptions {
  files: EditorFiles;
  /** The wizard's own. */
  routes?: EditorRoute[];
  previewUrl(): string;
  buildWithoutDrafts(): Promise<BuildResult>;
}

const ASSETS = {
  "/main.js": "editor/main.js",
  "/main.css": "editor/main.css",
  "/hangul.otf": "fonts/Pretendard-Regular.otf",
  "/hangul-bold.otf": "fonts/Pretendard-Bold.otf",
  "/pdf.js": "editorPdf/main.js",
};

export async function startEditor({ files, routes, ...options }: EditorOptions) {
  let latest: BuildResult | undefined;
  // A mistake in a file leaves the last site that could be built.
  let built: BuiltSite | undefined;

  async function site(): Promise<SiteState> {
    const sites = files.loaded?.editions.map(({ content }) => content.site) ?? [];
    const [first = "en", ...others] = sites.map(({ language }) => language);
    return {
      folderId: files.id,
      folder: basename(files.root),
      root: files.root,
      isSetup: routes !== undefined,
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
      tabs: TAB_NAMES.map(tabPath).filter((tab) =>
        built?.files.some(({ path }) => `/${path}` === `${tab}/index.html`),
      ),
      ...(await files.list()),
    };
  }

  const backend: EditorBackend = {
    ...files,
    site,
    check: async () => findingsOf(await options.buildWithoutDrafts()),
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
    routes,
    folderId: files.id,
    previewUrl: options.previewUrl,
    assets: Object.fromEntries(assets),
  });
  return {
    origins: server.origins,
    /** Resolves once the saves that have arrived are on the disk. */
    saved: async () => void (await files.afterSaves(() => {})),
    /** Lets a save that has begun finish. */
    stop: () => files.afterSaves(server.stop),
    onBuild(result: BuildResult): void {
      latest = result;
      files.loaded = result.loaded ?? files.loaded;
      built = result.built ?? built;
      server.announceBuild();
    },
  };
}
