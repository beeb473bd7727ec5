import { fork } from "node:child_process";
import { join } from "node:path";
import { PlainError } from "../../model/build/problems";
import type { ServedSite } from "../../model/build/servedSite";
import type { Site } from "../../model/site/site";
import type { ServedFile } from "../../server/servedFile";
import { openSpool } from "../../server/spool";
import { DIST } from "../packageRoot";

export interface BuildRequest {
  directory: string;
  override: Partial<Site>;
  dataDirectory: string;
  hasOwnerPage: boolean;
}

export interface ServableSite {
  site: ServedSite;
  files: ServedFile[];
  /** The path of the spool file, which holds the bytes that are not kept in memory. */
  spool?: string;
}

/**
 * Builds the site in a child process, which prints its diagnostics. Native libraries
 * never release their memory, and a server would otherwise hold it for months.
 */
export function buildInChildProcess(request: BuildRequest): Promise<ServableSite> {
  const builder = fork(join(DIST, "node", "builder.js"), {
    serialization: "advanced",
    execArgv: [],
    // With an arena for each thread, glibc's malloc adds 240 MB to a build that encodes pictures.
    env: { MALLOC_ARENA_MAX: "1", ...process.env },
  });
  builder.send(request);
  return new Promise((resolve, reject) => {
    builder.once("message", (built: ServableSite) => {
      builder.disconnect();
      if (built.spool) openSpool(built.spool, built.files);
      resolve(built);
    });
    builder.once("error", reject);
    builder.once("exit", (_, signal) => {
      const cause = signal ? ` Its build was ended by ${signal}. Is there enough memory?` : "";
      reject(new PlainError(`The site was not built.${cause}`));
    });
  });
}
