// The process that `buildInChildProcess` starts.
import { prepareFiles } from "../server/servedFile";
import type { BuildRequest, ServableSite } from "./buildInChildProcess";
import { buildSite, printProblems } from "./pipeline";

process.on("message", async ({ directory, override }: BuildRequest) => {
  const { built, diagnostics } = await buildSite(directory, { override: () => override });
  printProblems(directory, diagnostics);
  const servable = built && { site: built.site, files: await prepareFiles(built.files) };
  if (!process.connected) return;
  if (servable) process.send?.(servable satisfies ServableSite);
  else process.disconnect?.();
});
