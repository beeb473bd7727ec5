import { join } from "node:path";
import { fileURLToPath } from "node:url";

// At run time this module is bundled into a script in dist/node.
export const DIST = join(fileURLToPath(import.meta.url), "..", "..");
export const PACKAGE_ROOT = join(DIST, "..");
