import { fork } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import type { DocumentFormat } from "../../content/formats/formats";
import { MAX_MEGABYTES, MAX_SECONDS } from "../../importers/document/limits";
import type { DocumentText } from "../../importers/document/lines";
import { PlainError } from "../../model/build/problems";
import { DIST } from "../packageRoot";
import type { DocumentReply } from "./documentReader";

const MAX_HEAP_MEGABYTES = 512;

/** Reads in another process, so that a file that never ends, or fills the memory, harms only that. */
export async function readDocument(path: string, format: DocumentFormat): Promise<DocumentText> {
  if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) {
    throw new PlainError(`It is larger than the limit of ${MAX_MEGABYTES} MB for a resume.`);
  }
  const reader = fork(join(DIST, "node", "documentReader.js"), [format, path], {
    execArgv: [`--max-old-space-size=${MAX_HEAP_MEGABYTES}`],
    stdio: "ignore",
    timeout: MAX_SECONDS * 1000,
  });
  const reply = await new Promise<DocumentReply>((resolve, reject) => {
    reader.on("message", resolve).on("error", reject);
    reader.on("close", () => {
      const limit = reader.killed ? `${MAX_SECONDS} s` : `${MAX_HEAP_MEGABYTES} MB of memory`;
      resolve({ refusal: `Reading it takes more than the limit of ${limit}.` });
    });
  });
  if ("refusal" in reply) throw new PlainError(reply.refusal);
  return reply.text;
}
