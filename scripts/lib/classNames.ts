import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { normalizePath } from "vite";

const WEB = resolve("src/web");

const SHEETS = readdirSync(WEB, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".module.css"))
  .map((path) => normalizePath(resolve(WEB, path)))
  .sort();

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function readableName(name: string, file: string): string {
  return `${basename(file).replace(/\.module\.css.*/, "")}_${name}`;
}

/**
 * The sheet's letter and the name's number within it, such as `b_3`. Numbers compress better than
 * hashes, cannot collide, and come out the same for the client and the renderer.
 */
export function shortName(name: string, file: string, css: string): string {
  const sheet = SHEETS.indexOf(normalizePath(file).replace(/\?.*/, ""));
  const index = [...new Set(css.match(/(?<=\.|@keyframes )[a-z][\w-]*/gi))].indexOf(name);
  if (sheet < 0 || index < 0) throw new Error(`${file} gives no number for the name ${name}.`);
  const prefix = "_".repeat(sheet / LETTERS.length) + LETTERS[sheet % LETTERS.length];
  return `${prefix}_${index.toString(36)}`;
}
