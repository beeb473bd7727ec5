import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { cardBackdrop } from "./scripts/lib/cardBackdropPlugin.ts";
import { chunkManifest, sharedScripts } from "./scripts/lib/chunksPlugin.ts";
import { readableName, shortName } from "./scripts/lib/classNames.ts";
import { cMaps } from "./scripts/lib/cMapsPlugin.ts";
import { fonts } from "./scripts/lib/fontsPlugin.ts";
import { settingsSchema } from "./scripts/lib/schemaPlugin.ts";
import { standaloneEnvironments } from "./scripts/lib/standalone.ts";
import { chunkNameOf } from "./src/model/pages/pageData.ts";

// The development build is only for tests: React reports mismatched attributes in no other.
export default defineConfig(({ mode }) => {
  const dist = mode === "development" ? ".cache/development" : "dist";
  const assetFileNames = "static/media/[name]-[hash:6][extname]";
  return {
    plugins: [
      react(),
      fonts(join(dist, "fonts")),
      cMaps(dist),
      settingsSchema(dist),
      cardBackdrop(dist),
      chunkManifest(),
    ],
    publicDir: false,
    css: { modules: { generateScopedName: mode === "development" ? readableName : shortName } },
    builder: {},
    build: {
      reportCompressedSize: false,
      license: { fileName: "licenses.md" },
      // An image or font stays a file unless its import says ?inline.
      assetsInlineLimit: 0,
      // On a busy machine it would greet `npm start` with a table of timings.
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
    environments: {
      client: {
        build: {
          outDir: join(dist, "client"),
          // Pages take their CSS from the renderer. Here it is built only for its images.
          cssCodeSplit: false,
          modulePreload: false,
          rolldownOptions: {
            input: ["src/web/site/client.tsx", "src/web/site/chunks.ts"],
            preserveEntrySignatures: "allow-extension",
            optimization: { inlineConst: { mode: "all" } },
            output: {
              // Only what is under static/ is published.
              entryFileNames: "static/js/[name]-[hash:7].js",
              // Otherwise a group would also take in modules that belong to an earlier one.
              codeSplitting: { groups: [sharedScripts], includeDependenciesRecursively: false },
              chunkFileNames: ({ name }) => `static/js/${chunkNameOf(name)}-[hash:7].js`,
              assetFileNames: ({ names }) =>
                names.includes("style.css") ? "style.css" : assetFileNames,
            },
          },
        },
      },
      ...standaloneEnvironments(dist),
      ssr: {
        // Dev dependencies are bundled: the program starts sooner, and the renderer and the client
        // can never have different versions of React.
        resolve: { noExternal: true, external: Object.keys(manifest.dependencies) },
        define: { "process.env.NODE_ENV": JSON.stringify(mode) },
        build: {
          outDir: join(dist, "node"),
          target: "node20",
          rolldownOptions: {
            input: [
              "src/cli/main.ts",
              "src/cli/build/builder.ts",
              "src/cli/build/taskThread.ts",
              "src/cli/init/documentReader.ts",
            ],
            output: { chunkFileNames: "[name].js", assetFileNames },
          },
        },
      },
    },
  };
});
