import { join } from "node:path";
import type { EnvironmentOptions } from "vite";

/** Scripts that share nothing with the visitors' app. Each is built as `NAME/main.js`. */
const STANDALONE = {
  owner: { input: "src/web/owner/main.tsx", format: "iife" },
  insights: { input: "src/web/insights/main.ts", format: "iife" },
  editor: { input: "src/web/editor/main.tsx", format: "es" },
  editorPdf: { input: "src/web/editor/preview/pdfWorker.ts", format: "es" },
  liveReload: { input: "src/web/dev/liveReload.ts", format: "es" },
  worker: { input: "src/worker/main.ts", format: "es" },
} as const;

export function standaloneEnvironments(dist: string): Record<string, EnvironmentOptions> {
  const environments = Object.entries(STANDALONE).map(([name, { input, format }]) => {
    const options: EnvironmentOptions = {
      consumer: "client",
      build: {
        outDir: join(dist, name),
        cssCodeSplit: false,
        modulePreload: false,
        // The large ones are the editor's, which come from this machine.
        chunkSizeWarningLimit: 2000,
        assetsInlineLimit: () => true,
        rolldownOptions: {
          input,
          preserveEntrySignatures: "strict",
          output: {
            format,
            entryFileNames: "main.js",
            assetFileNames: "main[extname]",
            codeSplitting: false,
          },
        },
      },
    };
    return [name, options];
  });
  return Object.fromEntries(environments);
}
