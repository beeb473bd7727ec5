// The entry point of the child process that `buildInChildProcess` forks.
import { rmSync } from "node:fs";
import type { PublishedFile } from "../../model/build/files";
import { messageOf } from "../../model/build/problems";
import { servedSiteOf } from "../../model/build/servedSite";
import { canonicalPath } from "../../model/pages/routes";
import { readFiles } from "../../publish/output/readFiles";
import { compress } from "../../server/compression";
import { ENCODINGS, encodedVariant, prepareFile, type ServedFile } from "../../server/servedFile";
import { createSpool } from "../../server/spool";
import { printError } from "../terminal";
import type { BuildRequest, ServableSite } from "./buildInChildProcess";
import { type BuiltSite, buildSite, printProblems } from "./pipeline";

/** A larger file is compressed now. On request, it would hold up its visitor and fill the cache. */
const LARGE_BYTES = 1_000_000;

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
  const served = new Map<PublishedFile, ServedFile>();
  async function add(file: PublishedFile, parts: Uint8Array[]): Promise<void> {
    const bytes = parts.length === 1 && parts[0] ? parts[0] : Buffer.concat(parts);
    const prepared = prepareFile(file, bytes);
    if (prepared.encoded && bytes.length > LARGE_BYTES) {
      for (const encoding of ENCODINGS)
        prepared.encoded[encoding] ??= encodedVariant(
          prepared,
          encoding,
          await compress(bytes, encoding, "fast"),
        );
    }
    if (file.isBulk) spool.add(prepared);
    served.set(file, prepared);
  }
  await readFiles(files, add, onProgress);
  return {
    site: servedSiteOf(site, translations),
    files: files.flatMap((file) => served.get(file) ?? []),
    spool: spool.close(),
  };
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
