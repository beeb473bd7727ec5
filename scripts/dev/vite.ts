import { createHash } from "node:crypto";
import type { Server } from "node:http";
import { dirname, relative, resolve, sep } from "node:path";
import react from "@vitejs/plugin-react";
import { createServer, normalizePath, type Plugin } from "vite";
import { readableName } from "../lib/classNames.ts";
import { markSheets } from "./livePages.ts";

const SOURCE = normalizePath(resolve("src"));

/** `packageRoot.ts` finds dist from its own URL, which is right only once it is bundled. */
const packageRoot: Plugin = {
  name: "hompy-package-root",
  transform: (code, id) =>
    id === `${SOURCE}/cli/packageRoot.ts`
      ? code.replace("import.meta.url", `new URL("../../dist/node/main.js", import.meta.url)`)
      : null,
};

/** Invalidates the server's modules after a save, and calls `onChange` if there were any. */
function serverChanges(onChange: (file: string) => void): Plugin {
  return {
    name: "hompy-server-changes",
    // After the glob plugin, which adds the modules whose globs match a new file.
    enforce: "post",
    applyToEnvironment: ({ name }) => name === "ssr",
    hotUpdate({ file, type, modules, timestamp }) {
      const graph = this.environment.moduleGraph;
      // An import that Vite could not resolve stays relative, and a new file may be what it lacked.
      const unresolved = [...graph.urlToModuleMap.values()]
        .filter(({ url }) => type === "create" && url.startsWith("."))
        .flatMap(({ importers }) => [...importers]);
      const changed = [...modules, ...unresolved];
      for (const module of changed) graph.invalidateModule(module, new Set(), timestamp, true);
      if (changed.length > 0) onChange(file);
      // Otherwise Vite would log a page reload that never happens.
      return [];
    },
  };
}

/** Unique and readable. It survives an edit, and is the same in a sheet's `?inline` copy. */
function className(name: string, file: string): string {
  const folder = createHash("sha256").update(dirname(file)).digest("hex").slice(0, 3);
  return `${readableName(name, file)}_${folder}`;
}

/** Vite with no port of its own: its WebSocket shares that of `server`. */
export function createVite(server: Server, onChange: (file: string) => void) {
  return createServer({
    // With a config file, Vite would restart on a save of any module that the file imports.
    configFile: false,
    appType: "custom",
    publicDir: false,
    cacheDir: ".cache/vite",
    clearScreen: false,
    plugins: [react(), packageRoot, markSheets, serverChanges(onChange)],
    css: { modules: { generateScopedName: className } },
    dev: { sourcemap: { js: true, css: true } },
    build: { assetsInlineLimit: 0 },
    // Its package.json names a module that it lacks, so Vite would inline its CommonJS.
    ssr: { external: ["@xterm/headless"] },
    optimizeDeps: { entries: ["src/web/site/{client.tsx,chunks.ts}"] },
    server: {
      middlewareMode: true,
      hmr: { server },
      fs: { allow: ["src", "node_modules", ".cache/vite"] },
      watch: { ignored: (path) => relative(SOURCE, path).startsWith(`..${sep}`) },
    },
  });
}
