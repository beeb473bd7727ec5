import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { normalizePath, type Plugin, type Rolldown } from "vite";
import { CHUNKS, DESKTOP_CHUNKS, ENTRY } from "../../src/web/chunks.ts";

const WEB = resolve("src/web");
/** Code in these folders is copied into each chunk that uses it, and so stays out of the entry. */
const COPIED = /\/src\/(web\/.*\/(parts|minimi)|model\/room)\//;
/** The working desktop's chunks copy everything but these, which the entry has anyway. */
const NEVER_COPIED = /\/src\/web\/(runtime\/|visits\/|ui\/[^/]+$|music\/(MusicProvider|playback))/;
const COPY_MARK = /[?&]for=(\w+)$/;

export const CLIENT_INPUTS = Object.fromEntries(
  Object.entries({ client: ENTRY, ...CHUNKS }).map(([name, source]) => [
    name,
    normalizePath(resolve(WEB, source)),
  ]),
);

const DESKTOP_INPUTS = new Map(
  Object.keys(DESKTOP_CHUNKS).map((name) => [CLIENT_INPUTS[name], name]),
);

/** A module and all that it imports, dependencies first, which is the order that CSS needs. */
function importsOf(
  id: string,
  context: Rolldown.PluginContext,
  seen = new Set<string>(),
): string[] {
  if (seen.has(id)) return [];
  seen.add(id);
  const imported = context.getModuleInfo(id)?.importedIds ?? [];
  return [...imported.flatMap((one) => importsOf(one, context, seen)), id];
}

function resourcesOf(ids: string[]) {
  const files = ids.map((id) => id.replace(/\?.*/, "")).filter((id) => id.includes("/src/web/"));
  const sources = files.filter((file) => /\.tsx?$/.test(file)).map((file) => readFileSync(file));
  const groups = [...sources.join().matchAll(/(?:useWords|wordsOf)\("(\w+)"\)/g)].map(
    ([, group]) => group,
  );
  return {
    styles: files
      .filter((file) => file.endsWith(".css"))
      .map((file) => normalizePath(relative(WEB, file))),
    words: [...new Set(groups)],
  };
}

/**
 * Builds each row of `CHUNKS` as one file that imports only the entry, and writes their table.
 * A browser may remember a failed import for good, and Retry can give a new address only to the
 * file that it asks for itself. So code that two chunks share goes into the entry, or is copied.
 */
export function chunks(): Plugin {
  const inEntry = new Set<string>();
  const modulesByChunk = new Map<string, string[]>();
  return {
    name: "hompy-chunks",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client" || name === "multilingual",

    async resolveId(id, importer) {
      if (!importer || !id.startsWith(".")) return null;
      const resolved = await this.resolve(id, importer);
      if (!resolved) return null;
      const owner = COPY_MARK.exec(importer)?.[1] ?? DESKTOP_INPUTS.get(importer);
      const isCopied =
        owner && owner in DESKTOP_CHUNKS
          ? !NEVER_COPIED.test(resolved.id)
          : COPIED.test(resolved.id);
      if (!isCopied) return resolved;
      const mark = `for=${owner ?? basename(importer).replace(/\..*/, "")}`;
      return resolved.id + (resolved.id.includes("?") ? "&" : "?") + mark;
    },

    async load(id) {
      // Pages name their own preloads, so Vite's helper for that would be dead weight.
      if (id.includes("vite/preload-helper"))
        return "export const __vitePreload = (load) => load();";
      // Copies of a picture's module share the picture's one address.
      if (!/\.(png|svg|avif|mp3)\?(inline&)?for=/.test(id)) return null;
      const { code } = await this.load({ id: id.replace(COPY_MARK, "") });
      return { code: code ?? "", moduleType: "js" };
    },

    // As named imports, class names are inlined, and no object of them is shipped.
    transform: (code) => code.replace(/^import (\w+ from ".*\.module\.css")/gm, "import * as $1"),

    buildEnd() {
      const seen = new Set<string>();
      for (const [name, input] of Object.entries(CLIENT_INPUTS)) {
        const ids = importsOf(input, this);
        modulesByChunk.set(name, ids);
        for (const id of ids) (name === "client" || seen.has(id) ? inEntry : seen).add(id);
      }
    },

    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [{ name: "client", test: (id) => inEntry.has(id) }] },
    }),

    generateBundle(_, bundle) {
      const built = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = built.find(({ name }) => name === "client");
      const rows = [...modulesByChunk].map(([name, ids]) => {
        const [chunk, ...others] = built.filter((one) => one.name === name);
        if (!chunk || others.length > 0 || chunk.imports.some((file) => file !== entry?.fileName)) {
          this.error(`The chunk ${name} must be one file that imports only the entry.`);
        }
        return [name, { script: chunk.fileName, ...resourcesOf(ids) }];
      });
      const source = JSON.stringify(Object.fromEntries(rows), null, 2);
      this.emitFile({ type: "asset", fileName: `${this.environment.name}.json`, source });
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
