import { join } from "node:path";
import type { EnvironmentOptions } from "vite";

/** Scripts that share nothing with the visitors' app. Each is built as `NAME/main.js`. */
const STANDALONE = {
  owner: { input: "src/web/owner/main.tsx", format: "iife" },
  insights: { input: "src/web/insights/main.ts", format: "iife" },
  decorate: { input: "src/web/decorate/main.tsx", format: "es" },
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
        assetsInlineLimit: () => true,
        rolldownOptions: {
          input,
          preserveEntrySignatures: "strict",
          output: { format, entryFileNames: "main.js", assetFileNames: "main[extname]" },
        },
      },
    };
    return [name, options];
  });
  return Object.fromEntries(environments);
}
