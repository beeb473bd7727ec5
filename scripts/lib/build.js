import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { announce, fail, ROOT, TO_STDERR, toolSucceeds } from "./run.js";

const OUTPUT = { production: "dist", development: ".cache/development" };
const INPUT_FILES = [
  "package.json",
  "package-lock.json",
  "vite.config.ts",
  "scripts/lib/cardBackdropPlugin.ts",
  "scripts/lib/chunksPlugin.ts",
  "scripts/lib/classNames.ts",
  "scripts/lib/cMapsPlugin.ts",
  "scripts/lib/fontsPlugin.ts",
  "scripts/lib/schemaPlugin.ts",
  "scripts/lib/standalone.ts",
];

function inputHash() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .map((name) => join("src", name))
    .filter((path) => !path.includes(".test.") && statSync(join(ROOT, path)).isFile());
  const hash = createHash("sha256");
  for (const path of [...INPUT_FILES, ...sources.sort()]) {
    hash.update(path).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest("hex");
}

/**
 * Builds the package, unless the last build was made from the same sources.
 * @param {keyof typeof OUTPUT} [mode]
 */
export function ensureBuilt(mode = "production") {
  const output = join(ROOT, OUTPUT[mode]);
  const stamp = join(output, ".built-from");
  const hash = inputHash();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  announce(`Building Hompy (${mode})`);
  rmSync(output, { recursive: true, force: true });
  mkdirSync(output, { recursive: true });
  const options = { ...TO_STDERR, env: { ...process.env, NODE_ENV: mode } };
  if (!toolSucceeds("vite", ["build", "--mode", mode, "--logLevel", "warn"], options)) {
    fail("The build failed. Its reason is above.");
  }
  writeFileSync(stamp, hash);
}
