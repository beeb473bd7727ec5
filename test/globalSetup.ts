import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives each run of Vitest or Playwright an empty build cache. See buildCache.js. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), "hompy-builds-"));
  process.env.TEST_BUILD_CACHE = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
