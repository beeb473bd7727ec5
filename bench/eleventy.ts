// The peer that a large build is measured against. It is installed here, and is no dependency.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { folderWith } from "../test/folders";

export const ELEVENTY_VERSION = "3.1.8";
const PACKAGES = [
  `@11ty/eleventy@${ELEVENTY_VERSION}`,
  "@11ty/eleventy-plugin-syntaxhighlight@5.0.2",
];
const HOME = resolve(".cache", `eleventy-${ELEVENTY_VERSION}`);
const COMMAND = join(HOME, "node_modules/@11ty/eleventy/cmd.cjs");

/** Returns a function that times one build of these posts, with highlighting and a bare layout. */
export function eleventyBuilder(posts: Record<string, string>): () => number {
  if (!existsSync(COMMAND)) {
    mkdirSync(HOME, { recursive: true });
    const args = ["install", "--prefix", HOME, "--ignore-scripts", "--silent", ...PACKAGES];
    execFileSync("npm", args, { shell: process.platform === "win32" });
  }
  const cwd = folderWith({
    ...posts,
    "posts/posts.json": { layout: "post.liquid" },
    "_includes/post.liquid": "<!doctype html><title>{{ title }}</title>{{ content }}",
    "eleventy.config.mjs": `import highlight from "@11ty/eleventy-plugin-syntaxhighlight";
export default (config) => { config.addPlugin(highlight); };`,
  });
  symlinkSync(join(HOME, "node_modules"), join(cwd, "node_modules"), "junction");
  return () => {
    const started = performance.now();
    execFileSync(process.execPath, [COMMAND, "--quiet"], { cwd });
    const seconds = (performance.now() - started) / 1000;
    if (readdirSync(join(cwd, "_site/posts")).length !== Object.keys(posts).length)
      throw new Error("Eleventy did not write every post.");
    rmSync(join(cwd, "_site"), { recursive: true });
    return seconds;
  };
}
