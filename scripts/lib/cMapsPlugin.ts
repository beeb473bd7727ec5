import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Ships Adobe's CMap files, with their licence. PDF.js needs them to read some CJK text. */
export function cMaps(outDir: string): Plugin {
  return {
    name: "hompy-cmaps",
    buildApp: () => cp("node_modules/pdfjs-dist/cmaps", join(outDir, "cmaps"), { recursive: true }),
  };
}
