// Cloudflare stores data by Worker name, and deploying replaces any Worker with the same name.

import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { DEFAULT_WORKER_NAME } from "../../model/build/cloudflare";
import { hasErrors } from "../../model/build/problems";
import { STARTER } from "./starterFiles";

/** Well within the 63 characters of a DNS label. */
const MAX_STEM_LENGTH = 40;

export function newWorkerName(directory: string): string {
  const unaccented = basename(resolve(directory)).normalize("NFD").replace(/\p{M}/gu, "");
  const words = unaccented.toLowerCase().match(/[a-z\d]+/g) ?? [DEFAULT_WORKER_NAME];
  const stem = words.join("-").slice(0, MAX_STEM_LENGTH).replace(/-$/, "");
  return `${stem}-${randomBytes(2).toString("hex")}`;
}

export function mayBeDeployed(directory: string, listing: string[], manifest = ""): boolean {
  const builds = listing.map((name) => join(name, "wrangler.json"));
  const signs = [".wrangler", STARTER.cloudflareWorkflow.name, ...builds];
  return manifest.includes("wrangler") || signs.some((path) => existsSync(join(directory, path)));
}

export async function workerNameNotice(directory: string): Promise<string> {
  // Imported lazily, so that the other commands do not load the parsers.
  const { readSettingsAlone } = await import("../../content/site/settingsAlone");
  const { settings, diagnostics } = await readSettingsAlone(directory);
  if (hasErrors(diagnostics))
    return "The settings have errors, so the Worker's name is not known. Run `hompy check`.";
  const name = settings.cloudflare?.name ?? DEFAULT_WORKER_NAME;
  const kept = `The Worker's name is ${name}, and the site's data is kept under it.`;
  if (name !== DEFAULT_WORKER_NAME) return kept;
  return `${kept} If this site is deployed already, leave it so.
If not, it would replace any other site of that name in your account. First name it in hompy.yaml:
  cloudflare: { name: ${newWorkerName(directory)} }`;
}
