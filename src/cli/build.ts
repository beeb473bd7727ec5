import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { SITE_ADDRESS_RULE, toSiteAddress } from "../content/links";
import { serverFeatures } from "../model/features";
import type { Site } from "../model/site";
import { writeOutput } from "../publish/writeOutput";
import { buildOrFail } from "./pipeline";
import { printLine } from "./terminal";

interface BuildOptions {
  out?: string;
  url?: { url: string; base: string };
}

function parseAddress(text: string): BuildOptions["url"] {
  const address = toSiteAddress(text.trim());
  if (!address) throw new InvalidArgumentError(`Expected ${SITE_ADDRESS_RULE}.`);
  return address;
}

function leftOutOf({ counter, features }: Site): string | undefined {
  const hasCounter = counter === "server";
  const parts = [...(hasCounter ? ["visit counter"] : []), ...serverFeatures(features)];
  const subject = `The ${parts.join(" and the ")}`;
  const serve = "serve the site with `hompy start`";
  if (parts.length === 1) {
    const orFirestore = hasCounter ? ", or set counter.firestore" : "";
    return `${subject} needs a server, so it is left out. To have it, ${serve}${orFirestore}.`;
  }
  if (parts.length === 0) return undefined;
  const orFirestore = hasCounter ? "; for the counter alone, set counter.firestore" : "";
  return `${subject} need a server, so they are left out. To have them, ${serve}${orFirestore}.`;
}

function withoutServer({ counter, features }: Site): Partial<Site> {
  const kept = { ...features };
  for (const name of serverFeatures(features)) delete kept[name];
  return { counter: counter === "server" ? "off" : counter, features: kept };
}

async function build(directory: string, options: BuildOptions): Promise<void> {
  const out = options.out ?? join(directory, "out");
  const { site, files, onProgress } = await buildOrFail(directory, {
    out,
    override: (site) => ({ ...withoutServer(site), ...options.url, hasTrailingSlash: true }),
  });
  const rendered = files.map(({ path, bytes }, index) => {
    onProgress("Files", index + 1, files.length);
    return { path, bytes };
  });
  const { edited } = await writeOutput(out, rendered);
  const { base } = options.url ?? site;
  printLine(`Wrote ${files.length} files to ${out}${base && `, to be served under ${base}/`}`);
  for (const path of edited) {
    printLine(`Kept ${join(out, path)}: the site no longer has it, but it was edited there.`);
  }
  const leftOut = leftOutOf(site);
  if (leftOut) printLine(leftOut);
}

export function addBuildCommand(program: Command): void {
  program
    .command("build")
    .summary("write the site as static files")
    .description(
      "Write the site as static files, for any file server. Files of your own in the output folder stay. A build that fails or is stopped leaves every page whole.",
    )
    .argument("[DIR]", "the site folder", ".")
    .option(
      "--out <DIR>",
      "where to write: a new or empty folder, or an earlier build (default: DIR/out)",
    )
    .option("--url <URL>", "the public address, in place of url in hompy.yaml", parseAddress)
    .addHelpText("after", "\nExample:\n  hompy build --out public --url https://example.com/me/")
    .action(build);
}
