import { cacheAcrossBuilds, noCache } from "../model/build/buildCache";
import type { SiteContent } from "../model/build/files";
import {
  codeOf,
  type Diagnostic,
  dedupedReports,
  hasErrors,
  messageOf,
  type Report,
} from "../model/build/problems";
import { openFolder, type SiteFolder } from "./folder/folder";
import { parseSettings } from "./folder/siteFiles";
import { siteLanguages } from "./languages/siteLanguages";
import { withoutRepeats } from "./resume/repeats";
import { type LoadedEdition, readEdition } from "./site/readEdition";
import type { LoadOptions } from "./site/reading";

export interface LoadedFolder {
  folder: SiteFolder;
  editions: [first: LoadedEdition, ...translations: LoadedEdition[]];
}

export interface LoadResult {
  /** Absent when any diagnostic is an error. */
  content?: SiteContent;
  /** The site without its invalid parts, so that a check can look for further problems. */
  draft?: SiteContent;
  /** What applications are read against. Present with `draft`. */
  loaded?: LoadedFolder;
  diagnostics: Diagnostic[];
}

async function readEditions(
  folder: SiteFolder,
  options: LoadOptions,
  report: Report,
): Promise<LoadedFolder | undefined> {
  const settingsFile = await parseSettings(folder, report);
  const languages = siteLanguages(folder, settingsFile, report);
  const [language, ...others] = languages;
  // Share a cache, so that a document in several editions is parsed once.
  const cached = options.cached ?? (others.length > 0 ? cacheAcrossBuilds()() : noCache);
  const reportOfEdition = dedupedReports(report);
  async function read(language: string, first?: LoadedEdition) {
    const own = { ...options, cached, settingsFile, first, edition: { language, languages } };
    const edition = await readEdition(folder, own, reportOfEdition());
    await options.checkpoint?.();
    return edition;
  }

  const first = await read(language);
  if (!first) return undefined;
  const translations: LoadedEdition[] = [];
  for (const other of others) {
    const translation = await read(other, first);
    if (translation) translations.push(translation);
  }
  return { folder, editions: [first, ...translations] };
}

/** Reads a site folder into the site's content and its diagnostics. */
export async function loadSite(
  directory: string | SiteFolder,
  options: LoadOptions = {},
): Promise<LoadResult> {
  const diagnostics: Diagnostic[] = [];
  const report: Report = (diagnostic) => diagnostics.push(diagnostic);
  const folder =
    typeof directory !== "string"
      ? directory
      : await openFolder(directory).catch((error: unknown) => {
          const isMissing = codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR";
          const message = isMissing ? "There is no such folder." : messageOf(error);
          report({ severity: "error", file: ".", message });
        });
  const loaded = folder ? await readEditions(folder, options, report) : undefined;
  const [first, ...translations] = loaded?.editions.map(({ content }) => content) ?? [];
  const draft = first && translations.length > 0 ? { ...first, translations } : first;
  return {
    content: hasErrors(diagnostics) ? undefined : draft,
    draft,
    loaded,
    diagnostics: withoutRepeats(diagnostics),
  };
}
