import { isAbsolute, join, resolve } from "node:path";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import type { SiteFolder } from "../../content/folder/folder";
import type { LoadedFolder } from "../../content/loadSite";
import type { LoadOptions } from "../../content/site/reading";
import { noCache } from "../../model/build/buildCache";
import type { CloudflareSettings } from "../../model/build/cloudflare";
import type { PublishedFile, SiteContent } from "../../model/build/files";
import { type Diagnostic, hasErrors, PlainError, type Progress } from "../../model/build/problems";
import type { Site } from "../../model/site/site";
import type { PackageAssets } from "../../publish/packageAssets";
import type { PublishOptions } from "../../publish/tools";
import { dataDirectoryOf } from "../owner/ownerData";
import { DIST } from "../packageRoot";
import { printError } from "../terminal";
import { progressPrinter } from "./progress";
import { secondThread } from "./secondThread";
import type { TargetOptions } from "./target";

/** The preview has its own, since it has drafts, and encodes less carefully. */
const CACHE_FOLDERS = { build: "picture-cache", preview: "picture-cache/preview" };
const LARGE_HEAP_BYTES = 100_000_000;

export interface BuiltSite {
  /** As the owner configured it, before any override. */
  site: Site;
  /** With the override applied. */
  published: Site;
  /** The other editions, with the override applied. */
  translations: Site[];
  cloudflare?: CloudflareSettings;
  files: PublishedFile[];
  assets: PackageAssets;
  /** How many documents, entries and files are withheld. */
  withheld: number;
  onProgress: Progress;
}

export interface BuildOptions
  extends TargetOptions,
    Pick<LoadOptions, "cached" | "showsDrafts" | "checkpoint">,
    Pick<PublishOptions, "isQuick"> {
  /** By default, those in dist. */
  assets?: PackageAssets;
  dataDirectory?: string;
  out?: string;
  /** Makes the image cache read-only. */
  writesNothing?: boolean;
  override?: (site: Site) => Partial<Site>;
  /** Keep going after content errors, to collect the image and PDF diagnostics too. */
  continuesPastErrors?: boolean;
  /** When false, checks that can only produce notes are skipped. */
  showsNotes?: boolean;
}

/** Sorts errors last, where they are most visible in a terminal. */
export function inReadingOrder(a: Diagnostic, b: Diagnostic): number {
  if ((a.severity === "error") !== (b.severity === "error")) return a.severity === "error" ? 1 : -1;
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return (a.line ?? Number.MAX_SAFE_INTEGER) - (b.line ?? Number.MAX_SAFE_INTEGER);
}

export interface BuildResult {
  /** Absent when any diagnostic is an error. */
  built?: BuiltSite;
  loaded?: LoadedFolder;
  diagnostics: Diagnostic[];
}

export async function buildSite(
  folder: string | SiteFolder,
  options: BuildOptions = {},
): Promise<BuildResult> {
  const { override, continuesPastErrors, writesNothing, isQuick, cached } = options;
  // In a run of seconds, inlining costs the compiler more than it saves.
  if (!isQuick) setFlagsFromString("--no-turbo-inlining");
  const onProgress = progressPrinter();
  // A preview has the room in its cache, and renders only the pages that are asked for.
  const aside = isQuick ? undefined : secondThread();
  const directory = typeof folder === "string" ? folder : folder.root;
  const data = options.dataDirectory ?? dataDirectoryOf(directory, {});
  const ownFolders = [data, options.out ?? []].flat().map((folder) => resolve(folder));
  // Imported lazily, so that help, the owner's commands and the server do not load the parsers.
  const { loadSite } = await import("../../content/loadSite");
  const { content, draft, loaded, diagnostics } = await loadSite(folder, {
    ...options,
    ownFolders,
    onProgress,
    // A failure comes up again when the room is drawn.
    onRoom: (plan) => void aside?.paintRoom(plan).catch(() => {}),
  });
  const wanted = continuesPastErrors ? draft : content;
  if (!wanted) {
    aside?.stop();
    return { diagnostics: diagnostics.sort(inReadingOrder) };
  }
  // V8 would let a heap that holds thousands of posts grow to three times their size.
  if (getHeapStatistics().used_heap_size > LARGE_HEAP_BYTES)
    setFlagsFromString("--heap-growing-percent=25");

  // Imported lazily, so that help and early errors do not wait for the image library.
  const [{ loadPackageAssets }, { publishSite }] = await Promise.all([
    import("../../publish/packageAssets"),
    import("../../publish/publishSite"),
  ]);
  const { site, cloudflare } = wanted;
  const overridden = (one: SiteContent) => ({
    ...one,
    site: { ...one.site, ...override?.(one.site) },
  });
  const [first, translations] = [overridden(wanted), wanted.translations?.map(overridden) ?? []];
  const assets =
    options.assets ?? (await (cached ?? noCache)("assets", () => loadPackageAssets(DIST)));
  const files = await publishSite(
    { ...first, translations },
    assets,
    (diagnostic) => diagnostics.push(diagnostic),
    {
      cached,
      onProgress,
      isQuick,
      aside,
      cache: {
        directory: join(data, CACHE_FOLDERS[isQuick ? "preview" : "build"]),
        isReadOnly: writesNothing,
      },
    },
  );
  aside?.stop();
  // Cloudflare's limits are errors for that target, warnings if it is configured, else notes.
  const severity = options.target === "cloudflare" ? "error" : cloudflare ? "warning" : "note";
  if (severity !== "note" || options.showsNotes) {
    const { cloudflareProblems } = await import("../../publish/cloudflare/limits");
    diagnostics.push(
      ...cloudflareProblems(wanted, files).map((one) => ({ severity, ...one }) as const),
    );
  }
  diagnostics.sort(inReadingOrder);
  const built = {
    site,
    published: first.site,
    translations: translations.map((one) => one.site),
    cloudflare,
    files,
    assets,
    withheld: diagnostics.filter(({ isWithheld }) => isWithheld).length,
    onProgress,
  };
  return { built: hasErrors(diagnostics) ? undefined : built, loaded, diagnostics };
}

/** Formats as `file:line: severity: message`, which editors and terminals turn into a link. */
export function formatDiagnostic(
  directory: string,
  { file, line, severity, message }: Diagnostic,
): string {
  const place = `${isAbsolute(file) ? file : join(directory, file)}${line ? `:${line}` : ""}`;
  return `${place}: ${severity}: ${message}`.replaceAll("\n", " ");
}

export function printProblems(directory: string, diagnostics: Diagnostic[]): void {
  for (const diagnostic of diagnostics.toSorted(inReadingOrder)) {
    if (diagnostic.severity !== "note") printError(formatDiagnostic(directory, diagnostic));
  }
}

export async function buildOrFail(directory: string, options?: BuildOptions): Promise<BuiltSite> {
  const { built, diagnostics } = await buildSite(directory, options);
  printProblems(directory, diagnostics);
  if (!built) throw new PlainError("The site was not built.");
  return built;
}
