// With --unit, only the unit tests run. With --quick, only what needs no build and no browser.
// Any further arguments go to Vitest.
import { ensureChromium, ensureHeadlessShell } from "./lib/browser.js";
import { ensureBuilt } from "./lib/build.js";
import { ensureInstalled } from "./lib/install.js";
import { announce, fail, toolSucceeds } from "./lib/run.js";

const [flag, ...filters] = process.argv.slice(2);
const env = { ...process.env, NODE_ENV: "test" };

/** @typedef {[title: string, tool: string, args: string[]]} Step */

/** @type {Step[]} */
const STATIC_CHECKS = [
  ["Lint", "@biomejs/biome", ["ci", "--error-on-warnings", "--reporter=default"]],
  ["Types", "typescript", ["--project", "."]],
];

/** Installs and builds what the chosen steps need, and no more. @returns {Promise<Step[]>} */
async function prepareSteps() {
  ensureInstalled();
  if (flag === "--quick")
    return [
      ...STATIC_CHECKS,
      ["Quick unit tests", "vitest", ["run", "--project=quick*", ...filters]],
    ];
  ensureInstalled("test/cloudflare", "Cloudflare's runtime");
  ensureBuilt("production");
  if (flag === "--unit") return [["Unit tests", "vitest", ["run", ...filters]]];
  ensureBuilt("development");
  await ensureChromium();
  ensureHeadlessShell();
  return [
    ...STATIC_CHECKS,
    ["Unit tests", "vitest", ["run"]],
    ["Browser tests", "@playwright/test", ["test"]],
  ];
}

const failed = (await prepareSteps()).filter(([title, tool, args]) => {
  announce(title);
  return !toolSucceeds(tool, args, { env });
});
if (failed.length > 0) fail(`\nFailed: ${failed.map(([title]) => title).join(", ")}`);
