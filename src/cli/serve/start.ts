import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { OWNER_PAGE } from "../../model/owner/owner";
import { serverFeatures } from "../../model/site/features";
import { buildInChildProcess } from "../build/buildInChildProcess";
import { addDataOption, type DataOptions, dataDirectoryOf } from "../owner/ownerData";
import { printLine } from "../terminal";
import {
  addListenOptions,
  announce,
  type ListenOptions,
  listenAddress,
  stopOnSignal,
} from "./serving";

async function start(directory: string, options: ListenOptions & DataOptions): Promise<void> {
  // Under load, V8 would otherwise let the heap grow to four times the live data.
  setFlagsFromString("--heap-growing-percent=30");
  const { host, port } = listenAddress(options);
  const dataDirectory = dataDirectoryOf(directory, options);
  const { readServerSettings } = await import("./serverSettings");
  const { placeCredit, notices, ...settings } = await readServerSettings();
  const hasOwnerPage = settings.ownerKey !== undefined;

  const [{ site, files }, { startServer }] = await Promise.all([
    buildInChildProcess({ directory, override: { placeCredit }, dataDirectory, hasOwnerPage }),
    // Imported lazily, so that the other commands start faster.
    import("../../server/startServer"),
  ]);
  const server = await startServer({ ...settings, site, files, host, port, dataDirectory });
  stopOnSignal(server.stop);

  if (typeof site.counter === "object") {
    printLine("Visits are counted in Firestore, by each browser.");
  }
  if (server.hasDatabase) {
    if (site.counter === "server") {
      printLine(`Visits are counted in ${dataDirectory}. ${notices.join(" ")}`);
    }
    for (const name of serverFeatures(site.features)) {
      printLine(`The ${name} is kept in ${dataDirectory}. See \`hompy ${name} --help\`.`);
    }
    if (site.insights) printLine(`Insights are kept in ${dataDirectory}. See \`hompy visits\`.`);
    if (hasOwnerPage) printLine(`The owner's page is at ${site.base}${OWNER_PAGE}.`);
  }
  announce(host, server.port, site.base);
}

export function addStartCommand(program: Command): void {
  addDataOption(addListenOptions(program.command("start")))
    .summary("build the site and serve it, with the visit counter")
    .description("Build the site and serve it, with the visit counter. Restart it to see a change.")
    .argument("[DIR]", "the site folder", ".")
    .addHelpText(
      "after",
      `
Environment:
  HOMPY_GEO_URL            base address of an ipapi.co-compatible service, or off
  HOMPY_GEO_DB             MMDB files to find places in, with commas between them
  HOMPY_TRUST_PROXY        loopback, CIDR ranges, cloudflare, cloudfront or vercel
  HOMPY_VISITS_PER_MINUTE  from one address (default: 60; 0 for no limit)
  HOMPY_OWNER_KEY          switches on the owner's page; \`hompy key\` makes one
  HOMPY_NOTIFY_URL         a Discord, Slack or ntfy webhook, for new guestbook entries`,
    )
    .action(start);
}
