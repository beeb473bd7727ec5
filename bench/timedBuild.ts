import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folderWith } from "../test/folders";
import { runHompy } from "../test/hompy";

const probe = join(
  folderWith({
    "peak.mjs": `process.on("exit", () => console.log("peak", process.resourceUsage().maxRSS));`,
  }),
  "peak.mjs",
);

/** One whole process, into a new folder. */
export function timedBuild(folder: string) {
  const out = folderWith();
  const started = performance.now();
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(probe)}` };
  const { status, stdout, stderr } = runHompy(["build", folder, "--out", out], { env, timeout: 0 });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(stderr);
  rmSync(out, { recursive: true });
  return { seconds, megabytes: (Number(/peak (\d+)/.exec(stdout)?.[1]) * 1024) / 1e6 };
}
