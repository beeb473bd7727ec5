// The folder that `wrangler deploy` takes: wrangler.json, worker.js and assets/.
import {
  type CloudflareSettings,
  DEFAULT_WORKER_NAME,
  type WorkerSite,
} from "../../model/build/cloudflare";
import type { PublishedFile } from "../../model/build/files";
import { servedSiteOf } from "../../model/build/servedSite";
import { OWNER_PAGE } from "../../model/owner/owner";
import type { Site } from "../../model/site/site";
import { LazyFile } from "../output/lazyFile";
import type { OutputFile } from "../output/plan";
import type { PackageAssets } from "../packageAssets";
import { ownerPageOf } from "../pages/ownerPage";
import { assetPathOf, HEADERS_FILE, isHostConfig, REDIRECTS_FILE } from "./assetPaths";
import { headerRules } from "./headerRules";
import { fitRedirects } from "./redirectRules";

const ASSETS = "assets";
const WORKER = "worker.js";
export const WRANGLER_FILE = "wrangler.json";
/** The date of the Workers runtime that the tests use. */
const COMPATIBILITY_DATE = "2026-04-26";
/** The Durable Object class that the Worker exports. The site's data is stored under this name. */
const OBJECT_CLASS = "HompyData";

const textFile = (path: string, text: string): OutputFile => ({ path, bytes: Buffer.from(text) });

function mediaOf(files: PublishedFile[], base: string): WorkerSite["media"] {
  const entries = files.flatMap((file) => {
    const type = file.headers["Content-Type"] ?? "";
    const isMedia = /^(audio|video)\//.test(type);
    return isMedia ? [[`${base}/${file.path}`, { size: file.bytes.length, type }]] : [];
  });
  return Object.fromEntries(entries);
}

function wranglerConfig({ base, media }: WorkerSite, { name, domain }: CloudflareSettings) {
  const routes = [
    ...["", base].flatMap((prefix) => [`${prefix}/api/*`, `${prefix}/healthz`]),
    ...["", "/"].map((end) => base + OWNER_PAGE + end),
    ...Object.keys(media).map((path) => path.replace(/.*\./, "/*.")),
  ];
  return {
    name,
    main: WORKER,
    compatibility_date: COMPATIBILITY_DATE,
    ...(domain && { routes: [{ pattern: domain, custom_domain: true }] }),
    assets: {
      directory: ASSETS,
      binding: "ASSETS",
      html_handling: "auto-trailing-slash",
      not_found_handling: "404-page",
      // Only these routes invoke the Worker, and a URL with no file and no 404.html above it.
      run_worker_first: [...new Set(routes)],
    },
    durable_objects: { bindings: [{ name: "DATA", class_name: OBJECT_CLASS }] },
    migrations: [{ tag: "v1", new_sqlite_classes: [OBJECT_CLASS] }],
    // Worker logs would store each request's headers, including the visitor's IP address.
    observability: { enabled: false },
  };
}

/** Cloudflare reads these files from the assets root, whatever the site's base path. */
function hostFiles(files: PublishedFile[], base: string, redirects: string): OutputFile[] {
  return [
    textFile(HEADERS_FILE, `${headerRules(files, base).join("\n\n")}\n`),
    ...(redirects ? [textFile(REDIRECTS_FILE, redirects)] : []),
  ];
}

export async function workerFolder(
  site: Site,
  translations: Site[],
  files: PublishedFile[],
  assets: PackageAssets,
  settings: CloudflareSettings = { name: DEFAULT_WORKER_NAME },
): Promise<OutputFile[]> {
  const { base } = site;
  const { bytes, headers } = await ownerPageOf(site, assets);
  const served: WorkerSite = {
    ...servedSiteOf(site, translations),
    media: mediaOf(files, base),
    ownerPage: { html: new TextDecoder().decode(bytes), headers },
  };
  const script = await assets.readStandalone("worker", "main.js");
  const fitted = fitRedirects(files, base);
  return [
    ...fitted.assets
      .filter(({ path }) => !isHostConfig(path))
      .map(
        (file) =>
          new LazyFile(
            `${ASSETS}${base}/${assetPathOf(file)}`,
            () => file.bytes,
            () => file.headers,
            { render: file.render },
          ),
      ),
    ...hostFiles(files, base, fitted.text).map((file) => ({
      ...file,
      path: `${ASSETS}/${file.path}`,
    })),
    textFile(WORKER, `const HOMPY_SITE = ${JSON.stringify(served)};\n${script}`),
    textFile(WRANGLER_FILE, `${JSON.stringify(wranglerConfig(served, settings), null, 2)}\n`),
  ];
}
