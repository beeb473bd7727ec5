import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { chunkNameOf } from "../../src/model/pages/pageData.ts";

const WEB = normalizePath(resolve("src/web/site"));
const ENTRY = `${WEB}/client.tsx`;

/** All that `start` leads to, dependencies first, which is the order that CSS needs. */
export function reachedFrom(
  start: string,
  importsOf: (id: string) => readonly string[] | undefined,
  seen = new Set<string>(),
): string[] {
  if (seen.has(start)) return [];
  seen.add(start);
  return [...(importsOf(start) ?? []).flatMap((id) => reachedFrom(id, importsOf, seen)), start];
}

/** Each shared script, and the chunks whose shared modules it collects. The first match wins. */
const SHARED_SCRIPTS = {
  client: ["classicDesktop", "mobile"],
  portfolio: ["book", "tabs"],
  boot: ["classicBoot"],
  desktop: ["windowedDesktop"],
  documents: ["reader"],
};

/** Modules that some pages need without the rest of the shared script that they would join. */
const OWN_SCRIPTS = { places: "runtime/places/", picture: "ui/pictures/SizedPicture" };

/** By default the bundler makes a script for each set of importers, some 30 for one page. */
export const sharedScripts: Rolldown.CodeSplittingGroup = {
  name(id, context) {
    const importers = reachedFrom(id, (one) => context.getModuleInfo(one)?.importers);
    if (importers.includes(ENTRY)) return "client";
    const own = Object.entries(OWN_SCRIPTS).find(([, path]) => id.startsWith(`${WEB}/${path}`));
    if (own) return own[0];
    const chunks = importers
      .filter((one) => context.getModuleInfo(one)?.dynamicImporters.length)
      .map(chunkNameOf);
    const script = Object.entries(SHARED_SCRIPTS).find(([, owners]) =>
      owners.some((owner) => chunks.includes(owner)),
    );
    return chunks.length > 1 ? script?.[0] : undefined;
  },
};

function wordGroupsIn(file: string): string[] {
  if (!file.startsWith(WEB) || !/\.tsx?$/.test(file)) return [];
  const calls = readFileSync(file, "utf8").match(/(?<=(?:useWords|wordsOf)\()[\s",\w]+/g) ?? [];
  return calls.join().match(/(?<=")\w+(?=")/g) ?? [];
}

/**
 * Writes `chunks.json`: each chunk's scripts, stylesheets and groups of UI strings, less the entry's.
 * An owner's build has no bundler, so it inlines and publishes by this manifest.
 */
export function chunkManifest(): Plugin {
  return {
    name: "hompy-chunk-manifest",
    applyToEnvironment: ({ name }) => name === "client",

    enforce: "pre",

    // Named imports let the bundler inline class names, instead of shipping a map of them.
    transform: (code) => code.replace(/^import (\w+ from ".*\.module\.css")/gm, "import * as $1"),

    generateBundle(_, bundle) {
      const scripts = Object.values(bundle).filter((file) => file.type === "chunk");
      const contentsOf = (id: string, number: number) => {
        const modules = reachedFrom(id, (one) => this.getModuleInfo(one)?.importedIds);
        const own =
          scripts.find(({ facadeModuleId }) => facadeModuleId === id) ??
          this.error(`${id} is a chunk, so import it nowhere but in chunks.ts.`);
        const importsOf = (file: string) => scripts.find((one) => one.fileName === file)?.imports;
        return {
          number,
          scripts: reachedFrom(own.fileName, importsOf).reverse(),
          styles: modules
            .filter((file) => file.endsWith(".css"))
            .map((file) => normalizePath(relative(WEB, file))),
          words: [...new Set(modules.flatMap(wordGroupsIn))],
        };
      };
      const entry = contentsOf(ENTRY, 0);
      const manifest: Record<string, typeof entry> = { client: entry };
      for (const id of this.getModuleInfo(`${WEB}/chunks.ts`)?.dynamicallyImportedIds ?? []) {
        const chunk = contentsOf(id, Object.keys(manifest).length);
        for (const key of ["scripts", "styles", "words"] as const)
          chunk[key] = chunk[key].filter((one) => !entry[key].includes(one));
        manifest[chunkNameOf(id)] = chunk;
      }
      const source = JSON.stringify(manifest, null, 2);
      this.emitFile({ type: "asset", fileName: "chunks.json", source });
    },

    writeBundle({ dir = "" }, bundle) {
      if (!this.environment.config.isProduction) return;
      const entry = Object.values(bundle).find(({ name }) => name === "client");
      const file = resolve(dir, entry?.fileName ?? "");
      // Not awaited, so that it runs beside the renderer's build. The process waits for it.
      void promisify(brotliCompress)(readFileSync(file)).then((bytes) =>
        writeFile(`${file}.br`, bytes),
      );
    },
  };
}
