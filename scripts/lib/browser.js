import { existsSync } from "node:fs";
import { announce, fail, onPath, succeeds, toolSucceeds } from "./run.js";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];
const SHELL_NAMES = ["chromium-headless-shell", "chrome-headless-shell"];

function fromSetting() {
  const path = process.env.HOMPY_CHROMIUM;
  if (path && !existsSync(path)) fail(`HOMPY_CHROMIUM names ${path}, which does not exist.`);
  return path || undefined;
}

/** @param {string[]} names @param {string[]} packages */
function fromApt(names, packages) {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) return undefined;
  announce(`Installing ${packages[0]} with apt`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  succeeds("apt-get", ["update", "-qq"], options);
  succeeds("apt-get", ["install", "-y", "-qq", ...packages], options);
  return onPath(names);
}

async function fromPlaywright() {
  const { chromium } = await import("@playwright/test");
  const path = chromium.executablePath();
  if (!existsSync(path)) {
    announce("Downloading Playwright's Chromium");
    // The whole browser: the headless shell has no PDF viewer.
    toolSucceeds("@playwright/test", ["install", "--no-shell", "chromium"]);
  }
  return existsSync(path) ? path : undefined;
}

/** A browser that is already here: HOMPY_CHROMIUM, else one on PATH. */
function findChromium() {
  return fromSetting() ?? onPath(BROWSER_NAMES);
}

export async function ensureChromium() {
  return (
    findChromium() ??
    fromApt(BROWSER_NAMES, ["chromium", "fonts-liberation"]) ??
    (await fromPlaywright()) ??
    fail("No Chromium could be found or installed. Install one, or set HOMPY_CHROMIUM to its path.")
  );
}

/** Playwright's launch options. No name resolves, so the browser can reach loopback only. */
export function chromiumOptions() {
  return {
    executablePath: findChromium(),
    channel: "chromium",
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  };
}

/** Optional: the tests that need no PDF viewer run in it with about half of the work. */
export function ensureHeadlessShell() {
  if (fromSetting()) return;
  onPath(SHELL_NAMES) ?? fromApt(SHELL_NAMES, ["chromium-headless-shell"]);
}

/** As `chromiumOptions`, with the headless shell where there is one and no browser is named. */
export function lightChromiumOptions() {
  const shell = fromSetting() ? undefined : onPath(SHELL_NAMES);
  const options = chromiumOptions();
  if (!shell) return options;
  return {
    ...options,
    executablePath: shell,
    channel: undefined,
    args: [...options.args, "--disable-gpu"],
  };
}
