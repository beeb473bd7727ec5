import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { SITE_URL_RULE, type SiteUrl, toSiteUrl } from "../../content/text/links";
import { serverFeatures } from "../../model/site/features";
import type { Site } from "../../model/site/site";
import { shellQuote } from "../../model/text/escape";
import { pluralize } from "../../model/text/pluralize";
import type { OutputFile } from "../../publish/output/plan";
import { writeOutput } from "../../publish/output/writeOutput";
import { printLine } from "../terminal";
import { type BuiltSite, buildOrFail } from "./pipeline";
import { addTargetOption, type TargetOptions } from "./target";

interface BuildFlags extends TargetOptions {
  out?: string;
  url?: SiteUrl;
}

export function parseUrlOption(text: string): SiteUrl {
  const address = toSiteUrl(text.trim());
  if (!address) throw new InvalidArgumentError(`Expected ${SITE_URL_RULE}.`);
  return address;
}

function leftOutNotice({ counter, features, insights }: Site): string | undefined {
  const hasCounter = counter === "server";
  const parts = [
    hasCounter && "visit counter",
    ...serverFeatures(features),
    insights && "insights",
  ];
  const named = parts.filter(Boolean).map((part) => `the ${part}`);
  if (named.length === 0) return undefined;
  const subject = `The ${new Intl.ListFormat("en-GB").format(named).slice("the ".length)}`;
  const serve = "serve the site with `hompy start` or build it with --target cloudflare";
  if (named.length === 1 && !insights) {
    const orFirestore = hasCounter ? ", or set counter.firestore" : "";
    return `${subject} needs a server, so it is left out. To have it, ${serve}${orFirestore}.`;
  }
  const orFirestore = hasCounter ? "; for the counter alone, set counter.firestore" : "";
  return `${subject} need a server, so they are left out. To have them, ${serve}${orFirestore}.`;
}

function withoutServer({ counter, features }: Site): Partial<Site> {
  const kept = { ...features };
  for (const name of serverFeatures(features)) delete kept[name];
  return { counter: counter === "server" ? "off" : counter, features: kept, insights: undefined };
}

async function write(out: string, files: OutputFile[], built: BuiltSite): Promise<void> {
  const { base } = built.published;
  const { edited } = await writeOutput(
    out,
    files,
    () => printLine(`Waiting for another build to finish writing to ${out}`),
    built.onProgress,
  );
  printLine(`Wrote ${files.length} files to ${out}${base && `, to be served under ${base}/`}`);
  for (const path of edited) {
    printLine(`Kept ${join(out, path)}: the site no longer has it, but it was edited there.`);
  }
  if (built.withheld > 0)
    printLine(
      `Withheld ${pluralize(built.withheld, "private item")}. \`hompy check\` says which, and why.`,
    );
}

export async function buildStatic(
  directory: string,
  out: string,
  { url }: BuildFlags,
): Promise<void> {
  const built = await buildOrFail(directory, {
    out,
    override: (site) => ({ ...withoutServer(site), ...url, hasTrailingSlash: true }),
  });
  await write(out, built.files, built);
  const leftOut = leftOutNotice(built.site);
  if (leftOut) printLine(leftOut);
}

async function buildWorker(directory: string, out: string, { url }: BuildFlags): Promise<void> {
  const built = await buildOrFail(directory, {
    out,
    target: "cloudflare",
    override: () => ({ ...url }),
  });
  const { published, translations, assets, cloudflare } = built;
  const { WRANGLER_FILE, workerFolder } = await import("../../publish/cloudflare/workerFolder");
  await write(
    out,
    await workerFolder(published, translations, built.files, assets, cloudflare),
    built,
  );
  printLine(`To publish it: npx wrangler deploy --config ${shellQuote(join(out, WRANGLER_FILE))}`);
}

function build(directory: string, options: BuildFlags): Promise<void> {
  const out = options.out ?? join(directory, "out");
  return (options.target === "cloudflare" ? buildWorker : buildStatic)(directory, out, options);
}

export function addBuildCommand(program: Command): void {
  addTargetOption(program.command("build"))
    .summary("write the site as static files, or for Cloudflare")
    .description(
      "Write the site as static files, for any file server, or as a folder that `wrangler deploy` takes. Files of your own in the output folder stay. A build that fails or is stopped leaves every page whole.",
    )
    .argument("[DIR]", "the site folder", ".")
    .option(
      "--out <DIR>",
      "where to write: a new or empty folder, or an earlier build (default: DIR/out)",
    )
    .option("--url <URL>", "the public address, in place of url in hompy.yaml", parseUrlOption)
    .addHelpText(
      "after",
      "\nExamples:\n  hompy build --out public --url https://example.com/me/\n  hompy build --target cloudflare",
    )
    .action(build);
}
