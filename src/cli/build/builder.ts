// The entry point of the child process that `buildInChildProcess` forks.
import { rmSync } from "node:fs";
import pLimit from "p-limit";
import { messageOf } from "../../model/build/problems";
import { servedSiteOf } from "../../model/build/servedSite";
import { canonicalPath } from "../../model/pages/routes";
import { prepareFile } from "../../server/servedFile";
import { createSpool } from "../../server/spool";
import { printError } from "../terminal";
import type { BuildRequest, ServableSite } from "./buildInChildProcess";
import { type BuiltSite, buildSite, printProblems } from "./pipeline";

/** High enough to keep the compression threads busy, and low enough to bound memory use. */
const CONCURRENCY = 16;

async function prepare({
  site,
  translations,
  files,
  onProgress,
}: BuiltSite): Promise<ServableSite> {
  const spool = createSpool();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      spool.discard();
      process.kill(process.pid, signal);
    });
  }
  let done = 0;
  const served = await pLimit(CONCURRENCY).map(files, async (file) => {
    const prepared = await prepareFile(file);
    if (file.isBulk) spool.add(prepared);
    onProgress("Files", ++done, files.length);
    return prepared;
  });
  return { site: servedSiteOf(site, translations), files: served, spool: spool.close() };
}

/** Added last, so it overrides any public file with the same URL. */
async function addOwnerPage({ site, files, assets }: BuiltSite): Promise<void> {
  const page = await (await import("../../publish/pages/ownerPage")).ownerPageOf(site, assets);
  const hidden = files.find(({ path }) => canonicalPath(path) === canonicalPath(page.path));
  if (hidden) printError(`The owner's page hides the public file ${hidden.path}. Rename that.`);
  files.push(page);
}

process.on(
  "message",
  async ({ directory, override, dataDirectory, hasOwnerPage }: BuildRequest) => {
    const { built, diagnostics } = await buildSite(directory, {
      override: () => override,
      dataDirectory,
    });
    printProblems(directory, diagnostics);
    if (built && hasOwnerPage) await addOwnerPage(built);
    const servable = built && (await prepare(built).catch((error) => printError(messageOf(error))));
    if (process.connected && servable) process.send?.(servable);
    else if (process.connected) process.disconnect?.();
    else if (servable?.spool) rmSync(servable.spool);
  },
);
