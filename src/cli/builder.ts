// The process that `buildInChildProcess` starts.
import { rmSync } from "node:fs";
import pLimit from "p-limit";
import { messageOf } from "../model/problems";
import { prepareFile } from "../server/servedFile";
import { createSpool } from "../server/spool";
import type { BuildRequest, ServableSite } from "./buildInChildProcess";
import { type BuiltSite, buildSite, printProblems } from "./pipeline";
import { printError } from "./terminal";

/** Enough to keep the threads that compress busy, and few enough to bound the memory. */
const AT_ONCE = 16;

async function prepare({ site, files, onProgress }: BuiltSite): Promise<ServableSite> {
  const spool = createSpool();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      spool.discard();
      process.kill(process.pid, signal);
    });
  }
  let done = 0;
  const served = await pLimit(AT_ONCE).map(files, async (file) => {
    const prepared = await prepareFile(file);
    if (file.isBulk) spool.add(prepared);
    onProgress("Files", ++done, files.length);
    return prepared;
  });
  const { url, base, counter, features } = site;
  return { site: { url, base, counter, features }, files: served, spool: spool.close() };
}

process.on("message", async ({ directory, override, dataDirectory }: BuildRequest) => {
  const { built, diagnostics } = await buildSite(directory, {
    override: () => override,
    dataDirectory,
  });
  printProblems(directory, diagnostics);
  const servable = built && (await prepare(built).catch((error) => printError(messageOf(error))));
  if (process.connected && servable) process.send?.(servable);
  else if (process.connected) process.disconnect?.();
  else if (servable?.spool) rmSync(servable.spool);
});
