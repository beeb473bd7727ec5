import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { normalizePath } from "vite";

/** Starts another program, such as the CLI or Cloudflare's runtime, or names dist. */
const NEEDS_BUILD = /"node:child_process"|["`]([./]*\/)?dist[/"]/;
/** Replaces a module or a global, which the next file in a shared worker would see. */
const NEEDS_ISOLATION = /\bvi\.(mock|doMock|resetModules|stub\w+|useFakeTimers)\(/;

/** A file's code, with that of the helpers in test/ that it leads to. */
function codeOf(file: string, seen = new Set<string>()): string {
  if (seen.has(file)) return "";
  seen.add(file);
  const code = readFileSync(file, "utf8");
  const helpers = [...code.matchAll(/(?:from|import) ?\(?"(\.[^"]*)"/g)]
    .map(([, path = ""]) => join(dirname(file), path.replace(/(\.ts)?$/, ".ts")))
    .filter((path) => path.startsWith(`test${sep}`) && existsSync(path));
  return code + helpers.map((helper) => codeOf(helper, seen)).join("");
}

/** Sorts each unit test file into one group by what its code does, so there is no list to keep. */
export function testGroups() {
  const groups = { built: [] as string[], isolated: [] as string[], shared: [] as string[] };
  for (const name of readdirSync("src", { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".test.ts")) continue;
    const file = join("src", name);
    const code = codeOf(file);
    const quickGroup = NEEDS_ISOLATION.test(code) ? groups.isolated : groups.shared;
    (NEEDS_BUILD.test(code) ? groups.built : quickGroup).push(normalizePath(file));
  }
  return groups;
}
