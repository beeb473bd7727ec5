import { resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";

const RUNTIME = normalizePath(resolve("src/web/site/runtime/languages/markedJsx.ts"));

/** In the builds that know languages, the app's JSX goes through `markedJsx.ts`. */
export function markedJsx(): Plugin {
  return {
    name: "hompy-marked-jsx",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client" || name === "ssr",
    resolveId(id, importer) {
      const isOwn = importer?.includes("/src/web/") && importer !== RUNTIME;
      return isOwn && /^react\/jsx(-dev)?-runtime$/.test(id) ? RUNTIME : null;
    },
  };
}
