import { fork } from "node:child_process";
import { join } from "node:path";
import { PlainError } from "../model/problems";
import type { Site } from "../model/site";
import type { ServedFile } from "../server/servedFile";
import { DIST } from "./packageRoot";

export interface BuildRequest {
  directory: string;
  override: Partial<Site>;
}

export interface ServableSite {
  site: Site;
  files: ServedFile[];
}

/**
 * Builds and compresses in a process of its own, which prints the site's problems. Native libraries
 * never give their memory back, and a server would carry it for months.
 */
export function buildInChildProcess(
  directory: string,
  override: Partial<Site>,
): Promise<ServableSite> {
  const builder = fork(join(DIST, "node", "builder.js"), {
    serialization: "advanced",
    execArgv: [],
  });
  builder.send({ directory, override } satisfies BuildRequest);
  return new Promise((resolve, reject) => {
    builder.once("message", (built: ServableSite) => {
      builder.disconnect();
      resolve(built);
    });
    builder.once("error", reject);
    builder.once("exit", (_, signal) => {
      const cause = signal ? ` Its build was ended by ${signal}. Is there enough memory?` : "";
      reject(new PlainError(`The site was not built.${cause}`));
    });
  });
}
